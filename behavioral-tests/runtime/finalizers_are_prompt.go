// A finalizer runs within a few collections, and one that blocks does not hold up the next.
package main

import (
	"fmt"
	"runtime"
)

//go:noinline
func abandon(done chan<- int) {
	block := &[4]int{7}
	runtime.SetFinalizer(block, func(block *[4]int) { done <- block[0] })
}

func main() {
	done := make(chan int)
	abandon(done)
	for range 200 {
		runtime.GC()
	}
	select {
	case n := <-done:
		fmt.Println(n)
	default:
		fmt.Println("late")
	}
}
