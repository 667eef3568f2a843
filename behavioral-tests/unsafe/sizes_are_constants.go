// Sizeof, Alignof and Offsetof are constants in Go's layout, and evaluate nothing.
package main

import (
	"fmt"
	"unsafe"
)

type mixed struct {
	flag   bool
	name   string
	small  int16
	values []int
	any    any
	last   struct{}
}

func loud() int32 { fmt.Println("never runs"); return 0 }

func main() {
	var m mixed
	const size = unsafe.Sizeof(m)
	var buffer [size / 8]byte
	fmt.Printf("%T %d %d\n", size, size, len(buffer))
	fmt.Println(unsafe.Offsetof(m.name), unsafe.Offsetof(m.values), unsafe.Alignof(m.small), unsafe.Sizeof(loud()), unsafe.Sizeof(&m))
}
