// Variables of no size on the heap share one address.
package main

var global [0]int

var first, second = new([0]int), new([0]int)

func main() {
	println(first == second, first == &global)
}
