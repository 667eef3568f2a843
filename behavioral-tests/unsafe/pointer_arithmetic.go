// A pointer moves within its object.
package main

import (
	"fmt"
	"unsafe"
)

func main() {
	values := []int32{10, 20, 30, 40}
	start := unsafe.Pointer(&values[0])
	*(*int32)(unsafe.Add(start, 4)) = 21
	third := (*int32)(unsafe.Pointer(uintptr(start) + 2*unsafe.Sizeof(values[0])))
	view := (*[1 << 30]int32)(start)[:3:3]
	fmt.Println(*third, view, uintptr(unsafe.Pointer(third))-uintptr(start))
}
