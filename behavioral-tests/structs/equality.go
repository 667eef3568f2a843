// Structs are equal when their named fields are.
package main

type item struct {
	name   string
	weight float64
	tag    any
	_      int
}

func main() {
	part, zero := "a", 0.0
	a := item{name: "ab", tag: 1}
	println(a == item{name: part + "b", weight: -zero, tag: 1}, a != item{name: "ab", tag: "1"})
	a.weight = zero / zero
	b := a
	println(a == b, [1]item{a} == [1]item{b}, any(a) == any(b))
}
