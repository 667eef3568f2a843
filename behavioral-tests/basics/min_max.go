// min and max take any number of ordered operands.
package main

func main() {
	a, b := 3, -7
	s := "pear"
	println(min(a, b), max(a, b, 10), min(a), min(s, "apple"), max(s, "apple", ""))
	var u uint8 = 200
	println(max(u, 100), min(1, 2.0, 3) == 1)
}
