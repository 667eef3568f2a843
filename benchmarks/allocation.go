// Short-lived trees beside one that lasts.
package main

import "fmt"

type node struct{ left, right *node }

func grow(depth int) *node {
	if depth == 0 {
		return &node{}
	}
	return &node{grow(depth - 1), grow(depth - 1)}
}

func (n *node) size() int {
	if n.left == nil {
		return 1
	}
	return 1 + n.left.size() + n.right.size()
}

func main() {
	lasting, total := grow(18), 0
	for depth := 4; depth <= 16; depth += 4 {
		for range 1 << (22 - depth) {
			total += grow(depth).size()
		}
	}
	fmt.Println(total, lasting.size())
}
