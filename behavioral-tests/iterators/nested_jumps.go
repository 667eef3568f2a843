// Labels, goto and a break after an inner loop cross range-over-func bodies.
package main

import (
	"fmt"
	"iter"
)

func upTo(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range n {
			if !yield(i) {
				return
			}
		}
	}
}

func main() {
outer:
	for i := range upTo(5) {
		for j := range upTo(5) {
			if j > i {
				continue outer
			}
			if i == 2 {
				break outer
			}
			fmt.Println(i, j)
		}
	}
	for i := range upTo(5) {
		for j := range upTo(2) {
			fmt.Println("inner", i, j)
		}
		if i == 1 {
			break
		}
	}
	for i := range upTo(5) {
		if i == 2 {
			goto done
		}
	}
	fmt.Println("never")
done:
	fmt.Println("done")
}
