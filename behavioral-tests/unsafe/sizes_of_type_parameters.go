// With a type parameter, sizes are Go's at run time.
package main

import (
	"fmt"
	"unsafe"
)

func layout[T any]() [4]uintptr {
	var s struct {
		flag  bool
		value T
	}
	return [4]uintptr{unsafe.Sizeof(s.value), unsafe.Alignof(s.value), unsafe.Offsetof(s.value), unsafe.Sizeof(s)}
}

func main() {
	fmt.Println(layout[int16](), layout[string](), layout[*int](), layout[[]int](), layout[any](), layout[struct{}]())
}
