// A function type can have methods, and can return itself.
package main

type operation func(int) int

type state func(int) state

func (f operation) then(g operation) operation { return func(n int) int { return g(f(n)) } }

func double(n int) int { return n * 2 }

func countdown(n int) state {
	println(n)
	if n == 0 {
		return nil
	}
	return countdown
}

func main() {
	var plain func(int) int = operation(double).then(func(n int) int { return n + 1 })
	println(plain(20))
	for s, n := state(countdown), 2; s != nil; n-- {
		s = s(n)
	}
}
