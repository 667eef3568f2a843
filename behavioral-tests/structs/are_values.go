// Assigning a struct copies it, with the structs and arrays inside it.
package main

type inner struct{ values [2]int }

type outer struct {
	in     inner
	shared []int
}

func main() {
	a := outer{inner{[2]int{1, 2}}, []int{3}}
	b := a
	b.in.values[0] = 10
	b.shared[0] = 30
	m := map[int]outer{0: a}
	c := m[0]
	c.in.values[1] = 20
	println(a.in.values[0], a.shared[0], m[0].in.values[1], c.in.values[1])
}
