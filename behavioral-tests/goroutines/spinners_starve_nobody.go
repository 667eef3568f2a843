// Goroutines that never block do not keep the others from running.
package main

import (
	"runtime"
	"sync/atomic"
)

func main() {
	var stop atomic.Bool
	done := make(chan bool)
	spinners := runtime.GOMAXPROCS(0) + 1
	for range spinners {
		go func() {
			for !stop.Load() {
			}
			done <- true
		}()
	}
	go func() {
		runtime.Gosched()
		stop.Store(true)
	}()
	for range spinners {
		<-done
	}
	println("stopped")
}
