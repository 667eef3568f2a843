// Two imports may end in the same element.
package main

import (
	secure "crypto/rand"
	"fmt"
	"math/rand"
)

func main() {
	fmt.Println(rand.New(rand.NewSource(1)).Intn(1000))
	fmt.Println(secure.Read(make([]byte, 4)))
}
