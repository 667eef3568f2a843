// Maps are printed in the order of their keys.
package main

import (
	"fmt"
	"maps"
	"math"
	"strings"
)

func main() {
	fmt.Println(map[string]int{"b": 2, "a": 1, "c": 3}, map[[2]int]bool{{2, 1}: true, {1, 2}: false}, map[float64]int{2: 1, math.NaN(): 2, -1: 3})
	// Keys of different types are grouped in an order that is stable, but not specified.
	mixed := map[any]int{2: 0, "b": 0, 1: 0, "a": 0}
	text := fmt.Sprint(mixed)
	fmt.Println(text == fmt.Sprint(maps.Clone(mixed)), strings.Contains(text, "1:0 2:0"), strings.Contains(text, "a:0 b:0"))
}
