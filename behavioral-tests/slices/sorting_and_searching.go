// The generic slice functions work in place.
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
	people := []person{{"Cy", 30}, {"Al", 25}, {"Bo", 30}, {"Di", 25}}
	slices.SortStableFunc(people, func(a, b person) int { return cmp.Compare(a.age, b.age) })
	fmt.Println(people)
	sort.Slice(people, func(i, j int) bool { return people[i].name > people[j].name })
	s := slices.Insert([]int{1, 4, 4, 9}, 1, 2, 3)
	fmt.Println(people, s)
	fmt.Println(slices.BinarySearch(slices.Compact(s), 9))
}
