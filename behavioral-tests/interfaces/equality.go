// Interfaces are equal when type and value are, and an uncomparable type panics.
package main

import "fmt"

type id int

func equal(a, b any) (result any) {
	defer func() {
		if r := recover(); r != nil {
			result = r
		}
	}()
	return a == b
}

func main() {
	fmt.Println(equal(1, 1), equal(1, id(1)), equal(1, int64(1)), equal(nil, nil), equal([1]any{"a"}, [1]any{"a"}))
	fmt.Println(equal([]int{}, 1), equal(new(int), new(int)))
	fmt.Println(equal([]int{}, []int{}))
	fmt.Println(equal([1]any{func() {}}, [1]any{func() {}}))
}
