// Loops over functions, one feeding the next.
package main

import (
	"fmt"
	"iter"
)

func upTo(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := 0; i < n && yield(i); i++ {
		}
	}
}

func keep(numbers iter.Seq[int], wanted func(int) bool) iter.Seq[int] {
	return func(yield func(int) bool) {
		for n := range numbers {
			if wanted(n) && !yield(n) {
				return
			}
		}
	}
}

func total(numbers iter.Seq[int]) (sum int) {
	for n := range numbers {
		sum += n
	}
	return sum
}

func main() {
	sum := 0
	for round := range 300_000 {
		sum += total(keep(upTo(1000), func(n int) bool { return n&3 != round&3 }))
	}
	fmt.Println(sum)
}
