// A shift by the width or more gives 0, or -1 for a negative value.
package main

func main() {
	var a int32 = -8
	var b uint64 = 1<<63 | 1
	var c uint8 = 0x81
	for _, n := range []uint64{0, 1, 7, 8, 31, 32, 33, 63, 64, 65, 1 << 32} {
		println(n, a<<n, a>>n, b<<n, b>>n, c<<n, c>>n)
	}
}
