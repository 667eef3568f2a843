// Go's operators bind differently from C#'s.
package main

func main() {
	a, b, c := 6, 3, 2
	println(a+b<<c, a&b+c, a|b*c, a^b-c, a&^b|c, a<<c*b, a&b == c, a|b^c&a)
	println(a-(b-c), a/(b*c), - -a, ^-a, -(a + b), (a < b) == (b < c))
}
