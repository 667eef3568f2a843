// Timers fire, stop and reset, and sleeping takes at least its time.
package main

import (
	"fmt"
	"time"
)

func main() {
	start := time.Now()
	time.Sleep(5 * time.Millisecond)
	fmt.Println(time.Since(start) >= 5*time.Millisecond)
	timer := time.NewTimer(time.Hour)
	select {
	case <-timer.C:
		fmt.Println("never")
	case <-time.After(time.Millisecond):
		fmt.Println("short one first")
	}
	fmt.Println(timer.Stop(), timer.Reset(time.Millisecond), (<-timer.C).After(start))
	done := make(chan string)
	time.AfterFunc(time.Millisecond, func() { done <- "called" })
	ticker := time.NewTicker(time.Millisecond)
	defer ticker.Stop()
	for range 3 {
		<-ticker.C
	}
	fmt.Println(<-done)
}
