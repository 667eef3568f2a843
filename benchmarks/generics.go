// A generic heap, and functions over slices of any number.
package main

import (
	"cmp"
	"fmt"
)

type heap[T cmp.Ordered] struct{ items []T }

func (h *heap[T]) push(item T) {
	h.items = append(h.items, item)
	for i := len(h.items) - 1; i > 0 && h.items[i] < h.items[(i-1)/2]; i = (i - 1) / 2 {
		h.items[i], h.items[(i-1)/2] = h.items[(i-1)/2], h.items[i]
	}
}

func (h *heap[T]) pop() T {
	top, last := h.items[0], len(h.items)-1
	h.items[0], h.items = h.items[last], h.items[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && h.items[child+1] < h.items[child] {
			child++
		}
		if h.items[i] <= h.items[child] {
			break
		}
		h.items[i], h.items[child] = h.items[child], h.items[i]
	}
	return top
}

func fold[T, A any](items []T, total A, step func(A, T) A) A {
	for _, item := range items {
		total = step(total, item)
	}
	return total
}

func churn[T ~int32 | ~float64](rounds int) (total T) {
	var h heap[T]
	for range rounds {
		for i := range 20_000 {
			h.push(T(i * 7919 % 10_007))
		}
		total += fold(h.items, 0, func(a, b T) T { return max(a, b) })
		for len(h.items) > 0 {
			total = total/2 + h.pop()
		}
	}
	return total
}

func main() { fmt.Println(churn[int32](350), churn[float64](350)) }
