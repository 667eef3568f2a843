// append grows a slice to the capacities that Go chooses.
package main

import "fmt"

var sink any

func growth[T any]() (capacities []int) {
	var s []T
	var element T
	for range 2000 {
		before := cap(s)
		s = append(s, element)
		sink = s
		if cap(s) != before {
			capacities = append(capacities, cap(s))
		}
	}
	return capacities
}

func main() {
	fmt.Println(growth[byte]())
	fmt.Println(growth[int]())
	fmt.Println(growth[string]())
	fmt.Println(growth[[3]int32]())
}
