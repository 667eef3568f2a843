// Several results can be returned, passed on and named.
package main

func divide(a, b int) (quotient, rest int) { quotient = a / b; rest = a % b; return }

func swapped(a, b int) (x, y int) { x, y = a, b; return y, x }

func boxed() (any, any) { return divide(9, 4) }

func main() {
	println(swapped(divide(17, 5)))
	a, b := boxed()
	println(a.(int), b.(int))
}
