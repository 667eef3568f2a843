// == on a type parameter is that of the type argument.
package main

import (
	"fmt"
	"math"
)

func index[T comparable](s []T, want T) int {
	for i, v := range s {
		if v == want {
			return i
		}
	}
	return -1
}

func main() {
	fmt.Println(index([]string{"a", "b"}, "b"), index([]float64{math.NaN()}, math.NaN()), index([][2]int{{1, 2}}, [2]int{1, 2}))
	fmt.Println(index([]any{1, "x", nil}, nil))
	defer func() { fmt.Println(recover()) }()
	index([]any{[]int{}}, any([]int{}))
}
