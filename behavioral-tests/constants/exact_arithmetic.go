// Constant expressions are exact, however large their parts.
package main

const huge = 1 << 200
const third = 1.0 / 3

func main() {
	println(huge>>198, huge/(huge>>3), third*3 == 1, 0.1+0.2 == 0.3)
	println(7/2, int(7/2.0*2), -7%3, 'a'+1, len("héllo"), ^uint16(1))
	a, b := 0.1, 0.2
	println(a+b == 0.3)
}
