// println shows an interface as its two words.
package main

func main() {
	var a any
	var e error
	println(a, e)
}
