// Arithmetic wraps at each type's own width.
package main

func main() {
	var a int8 = 127
	var b uint8 = 200
	var c int16 = -32768
	var d uint32
	var e int64 = 1<<63 - 1
	a++
	d--
	println(a, b+b, c-1, -c, d, d*d, e+1, e*3)
}
