// Closures hold variables, not their values.
package main

func counter(n int) (func() int, func()) { return func() int { n++; return n }, func() { n = 0 } }

func main() {
	next, reset := counter(10)
	other, _ := counter(0)
	println(next(), next(), other())
	reset()
	x := 1
	p := &x
	func() { x *= 5 }()
	*p++
	println(next(), func() int { return x }())
}
