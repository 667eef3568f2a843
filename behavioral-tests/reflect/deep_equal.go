// DeepEqual follows pointers, and ends on cycles.
package main

import (
	"fmt"
	"reflect"
)

type ring struct {
	value int
	next  *ring
}

func loop(value int) *ring { r := &ring{value: value}; r.next = r; return r }

func main() {
	fmt.Println(reflect.DeepEqual(loop(1), loop(1)), reflect.DeepEqual(loop(1), loop(2)))
	fmt.Println(reflect.DeepEqual([]int{}, []int(nil)), reflect.DeepEqual(map[int][]any{1: {"a"}}, map[int][]any{1: {"a"}}), reflect.DeepEqual(main, main))
}
