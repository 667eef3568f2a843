// Equal values hash alike and share one unique handle.
package main

import (
	"fmt"
	"hash/maphash"
	"strings"
	"unique"
)

type key struct {
	name  string
	value any
}

func main() {
	a, b := key{"ab", 1.5}, key{strings.ToLower("AB"), 1.5}
	seed := maphash.MakeSeed()
	fmt.Println(maphash.Comparable(seed, a) == maphash.Comparable(seed, b))
	fmt.Println(unique.Make(a) == unique.Make(b), unique.Make(a) == unique.Make(key{}), unique.Make(b).Value())
}
