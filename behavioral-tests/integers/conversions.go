// A conversion extends by the source's sign, then cuts.
package main

func main() {
	var a int8 = -1
	var b uint32 = 0xFFFF_FF80
	c := -300
	println(uint8(a), uint16(a), uint64(a), uint(a), uintptr(a))
	println(int8(b), int32(b), int64(b), int(b), int(int32(b)), uint(int32(b)))
	println(byte(c), int8(c), uint32(c), rune(c))
}
