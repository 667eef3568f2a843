// Memory without pointers can be read as another type.
package main

import (
	"encoding/binary"
	"fmt"
	"unsafe"
)

type header struct {
	kind   uint8
	length uint16
	id     uint32
}

func main() {
	f := 1.0
	h := header{1, 0x0302, 0x07060504}
	raw := (*[8]byte)(unsafe.Pointer(&h))
	raw[0] = 9
	fmt.Printf("%x %v %v %d\n", *(*uint64)(unsafe.Pointer(&f)), raw[2:], binary.LittleEndian.Uint32(raw[4:]), h.kind)
}
