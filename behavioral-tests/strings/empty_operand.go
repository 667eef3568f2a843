// The empty string can be either operand of +.
package main

func main() {
	s := "x"
	s += ""
	println(""+s, s+"")
}
