// Built-ins can be deferred, and a nil function panics only when it is run.
package main

import "fmt"

func main() {
	m, s, c := map[int]int{1: 1}, []int{0, 0}, make(chan int)
	func() {
		defer func() { fmt.Println(recover()) }()
		defer delete(m, 1)
		defer copy(s, []int{7, 8})
		defer close(c)
		var f func()
		defer f()
		fmt.Println("body ends", m, s)
	}()
	fmt.Println(m, s, <-c)
}
