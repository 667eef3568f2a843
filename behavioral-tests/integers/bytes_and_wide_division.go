// Integers in bytes of either order, and division of two words, with their panics.
package main

import (
	"encoding/binary"
	"math/bits"
)

func try(f func()) {
	defer func() { println(recover().(error).Error()) }()
	f()
}

func main() {
	b := make([]byte, 9)
	binary.BigEndian.PutUint64(b[1:], 0x0102030405060708)
	binary.LittleEndian.PutUint16(b, 0xfffe)
	println(binary.LittleEndian.Uint64(b), binary.BigEndian.Uint32(b[5:]), binary.BigEndian.Uint16(b))
	println(bits.Div64(3, 7, 1<<40+1))
	try(func() { binary.LittleEndian.PutUint32(b[6:], 1) })
	try(func() { bits.Div64(5, 0, 5) })
	try(func() { bits.Div64(0, 1, 0) })
}
