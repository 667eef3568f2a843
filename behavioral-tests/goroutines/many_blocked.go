// More goroutines are blocked at once than the system has threads.
package main

import (
	"sync"
	"time"
)

func relay(in <-chan int, out chan<- int) { out <- next(in) }

func next(in <-chan int) int { return <-in + 1 }

func main() {
	const n = 20000
	var started, ended sync.WaitGroup
	gate := make(chan struct{})
	first := make(chan int)
	last := first
	sleeper := func(pause time.Duration) {
		started.Done()
		select {
		case <-gate:
		case <-time.After(pause):
		}
	}
	for range n {
		out := make(chan int)
		go relay(last, out)
		last = out
		started.Add(2)
		go sleeper(time.Hour)
		ended.Go(func() {
			started.Done()
			<-gate
		})
	}
	started.Wait()
	first <- 0
	close(gate)
	ended.Wait()
	println(<-last)
}
