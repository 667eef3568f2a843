// A narrow intermediate result is cut before it is used.
package main

func main() {
	var a, b uint8 = 200, 100
	var c int8 = -128
	var d uint16 = 65535
	println((a+b)/2, (a+b)>>1, a+b < a, ^a, -a, a<<1>>1, int(a*b), (b-a)%7)
	println(c-1 > 0, -c, d*d, (d+1) == 0, uint32(d<<4))
}
