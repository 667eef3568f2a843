// A tree of interface values: method calls and type switches.
package main

import "fmt"

type expression interface{ value(x int) int }

type (
	constant int
	variable struct{}
	sum      struct{ left, right expression }
	product  struct{ left, right expression }
)

func (c constant) value(int) int   { return int(c) }
func (variable) value(x int) int   { return x }
func (s *sum) value(x int) int     { return s.left.value(x) + s.right.value(x) }
func (p *product) value(x int) int { return p.left.value(x) * p.right.value(x) & 0xffff }

func build(depth, seed int) expression {
	switch {
	case depth == 0 && seed%3 == 0:
		return variable{}
	case depth == 0:
		return constant(seed % 11)
	case seed%2 == 0:
		return &sum{build(depth-1, seed*3+1), build(depth-1, seed*5+2)}
	}
	return &product{build(depth-1, seed*7+1), build(depth-1, seed+4)}
}

func leaves(e expression) int {
	switch e := e.(type) {
	case *sum:
		return leaves(e.left) + leaves(e.right)
	case *product:
		return leaves(e.left) + leaves(e.right)
	}
	return 1
}

func main() {
	tree, total := build(9, 2), 0
	for x := range 200_000 {
		total += tree.value(x) + leaves(tree)
	}
	fmt.Println(total)
}
