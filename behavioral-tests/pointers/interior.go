// A pointer to a field or an element aliases it, and outlives its function.
package main

type pair struct {
	name   string
	values [3]int
}

func escape() (*int, *pair) { var p pair; return &p.values[1], &p }

func main() {
	element, whole := escape()
	*element = 7
	println(whole.values[1], element == &whole.values[1], element == &whole.values[2])
	*whole = pair{"new", [3]int{1, 2, 3}}
	indirect := &element
	**indirect *= 10
	println(whole.values[1], *(&whole.name))
}
