// Package variables are initialised after those that they depend on, then each init runs.
package main

var (
	a    = note("a", b+viaFunction())
	b    = note("b", 1)
	c    = note("c", 2)
	d, e = pair()
)

func note(name string, n int) int { println(name); return n }

func viaFunction() int { return e }

func pair() (int, int) { return note("pair", c), 5 }

func init() { println("first init", a) }

func init() { println("second init", d) }

func main() { println("main") }
