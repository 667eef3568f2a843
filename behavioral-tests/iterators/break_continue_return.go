// A loop body's break, continue and return reach the iterator as yield's result.
package main

import "fmt"

func count(yield func(int) bool) {
	defer fmt.Println("iterator ends")
	for i := 0; yield(i); i++ {
	}
}

func find(want int) (string, int) {
	for n := range count {
		if n*n >= want {
			return "found", n
		}
	}
	return "none", 0
}

func main() {
	for n := range count {
		if n == 1 {
			continue
		}
		if n == 3 {
			break
		}
		fmt.Println(n)
	}
	fmt.Println(find(50))
}
