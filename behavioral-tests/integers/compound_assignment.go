// Every binary operator has an assigning form.
package main

func main() {
	var n uint8 = 250
	n += 10
	println(n)
	n -= 5
	n *= 3
	println(n)
	n /= 2
	n %= 100
	println(n)
	n <<= 3
	n >>= 1
	println(n)
	n |= 0x83
	n &= 0xF7
	n ^= 0x11
	n &^= 0x02
	println(n)
}
