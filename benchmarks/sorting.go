// Sorting through a closure, a comparison function and the natural order.
package main

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
)

type person struct {
	name string
	age  int
}

func main() {
	seed, total := uint32(1), 0
	next := func() int {
		seed = seed*1664525 + 1013904223
		return int(seed >> 8)
	}
	names := []string{"Ada", "Brian", "Grace", "Ken", "Rob"}
	for range 30 {
		numbers, people := make([]int, 100_000), make([]person, 100_000)
		for i := range numbers {
			numbers[i], people[i] = next(), person{names[next()%len(names)], next()}
		}
		again := slices.Clone(numbers)
		sort.Slice(numbers, func(i, j int) bool { return numbers[i] > numbers[j] })
		slices.Sort(again)
		slices.SortFunc(people, func(a, b person) int { return cmp.Compare(a.age, b.age) })
		total += numbers[10] - again[10] + people[10].age
	}
	fmt.Println(total)
}
