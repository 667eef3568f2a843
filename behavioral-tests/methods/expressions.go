// A method expression takes its receiver as the first argument.
package main

type number int

func (n number) plus(m int) int { return int(n) + m }

func (n *number) set(m int) { *n = number(m) }

type adder interface{ plus(int) int }

type wrapper struct{ number }

func main() {
	n := number(1)
	set := (*number).set
	set(&n, 10)
	println(number.plus(n, 1), (*number).plus(&n, 2), adder.plus(n, 3), wrapper.plus(wrapper{n}, 4))
}
