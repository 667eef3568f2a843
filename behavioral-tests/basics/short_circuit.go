// The right operand of && and || runs only when it is needed.
package main

func is(name string, v bool) bool { print(name, " "); return v }

func pair() (string, bool) { print("pair "); return "p", true }

func main() {
	println(is("a", false) && is("b", true))
	println(is("a", true) || is("b", true))
	println(is("a", false) || is("b", true) && !is("c", false))
	println(is("a", false) && is(pair()))
	println(is("a", true) && is(pair()))
}
