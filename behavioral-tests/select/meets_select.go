// Two selects can be each other's partner, and exactly one case of each runs.
package main

import "fmt"

func trade(in, out chan int, done chan<- int) {
	balance := 0
	for range 200 {
		select {
		case out <- 1:
			balance--
		case n := <-in:
			balance += n
		}
	}
	done <- balance
}

func main() {
	a, b, done := make(chan int), make(chan int), make(chan int)
	go trade(a, b, done)
	go trade(b, a, done)
	fmt.Println(<-done + <-done)
}
