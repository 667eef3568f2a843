// A value passes along a chain of blocked goroutines.
package main

import "fmt"

func main() {
	first := make(chan int)
	last := first
	for range 300 {
		in, out := last, make(chan int)
		go func() { out <- 1 + <-in }()
		last = out
	}
	first <- 0
	fmt.Println(<-last)
}
