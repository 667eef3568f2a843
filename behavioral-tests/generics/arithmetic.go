// Operators on a type parameter behave as those of the type argument.
package main

import (
	"cmp"
	"fmt"
)

type number interface {
	~int8 | ~uint16 | ~int | ~float64
}

type celsius float64

func mean[T number](values ...T) T {
	var sum T
	for _, v := range values {
		sum += v
	}
	return sum / T(len(values))
}

func convert[To, From number](v From) To { return To(v) }

func join[T cmp.Ordered](a, b T) T {
	if a > b {
		return b + a
	}
	return a + b
}

func mask[T ~int8 | ~uint64](v T, n int) T { return ^v<<n | 1 }

func main() {
	fmt.Println(mean[int8](100, 100), mean[uint16](65535, 3), mean(1, 2), mean[celsius](1, 2))
	fmt.Println(convert[int8](300), convert[int](celsius(2.9)), join("b", "a"), join(2, 1), mask(int8(5), 6), mask(uint64(5), 64))
}
