// One statement assigns a pointer and a field through its old value.
package main

type node struct {
	value int
	next  *node
}

func main() {
	first, second := &node{value: 1}, &node{value: 2}
	p := first
	p, p.value = second, 10
	println(first.value, second.value, p == second)
	first.next = second
	var reversed *node
	for n := first; n != nil; {
		n, n.next, reversed = n.next, reversed, n
	}
	println(reversed.value, reversed.next.value, reversed.next.next == nil)
}
