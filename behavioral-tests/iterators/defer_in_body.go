// A defer in a range-over-func body belongs to the enclosing function, generic or not.
package main

import (
	"fmt"
	"slices"
)

func each[T any](values ...T) {
	for i, v := range slices.All(values) {
		defer fmt.Println("deferred", i, v)
	}
	fmt.Println("loop is over")
}

func sum() (total int) {
	for v := range slices.Values([]int{1, 2}) {
		defer func() { total += v }()
	}
	return 100
}

func main() { each("a", "b"); fmt.Println(sum()) }
