// A string and a slice can share their bytes.
package main

import (
	"fmt"
	"unsafe"
)

func main() {
	b := []byte("hello")
	s := unsafe.String(&b[1], 3)
	whole := *(*string)(unsafe.Pointer(&b))
	b[1] = 'E'
	fmt.Println(s, whole, unsafe.Slice(unsafe.StringData("abc"), 2), unsafe.SliceData(b) == &b[0], unsafe.Slice((*int)(nil), 0) == nil)
}
