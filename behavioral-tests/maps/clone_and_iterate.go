// A clone is independent, and keys can be collected.
package main

import (
	"fmt"
	"maps"
	"slices"
)

func main() {
	m := map[string][]int{"b": {2}, "a": {1}}
	c := maps.Clone(m)
	c["c"] = nil
	c["a"][0] = 10
	fmt.Println(slices.Sorted(maps.Keys(m)), m, c, maps.Clone(map[int]int(nil)) == nil)
}
