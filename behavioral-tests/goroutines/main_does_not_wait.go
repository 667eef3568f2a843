// The program ends with main, whatever else is blocked or running.
package main

import (
	"fmt"
	"runtime"
)

func main() {
	started := make(chan bool)
	go func() { defer fmt.Println("never runs"); started <- true; select {} }()
	go func() {
		started <- true
		for {
			runtime.Gosched()
		}
	}()
	fmt.Println(<-started, <-started)
}
