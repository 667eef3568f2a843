// A million goroutines, all blocked on channels at once.
package main

import (
	"fmt"
	"sync"
)

func main() {
	var started sync.WaitGroup
	first := make(chan int)
	last := first
	for range 1_000_000 {
		in, out := last, make(chan int)
		started.Add(1)
		go func() {
			started.Done()
			out <- <-in + 1
		}()
		last = out
	}
	started.Wait()
	first <- 0
	fmt.Println(<-last)
}
