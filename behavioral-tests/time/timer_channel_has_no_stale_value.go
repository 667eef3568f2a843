package main

import "time"

func main() {
	timer := time.NewTimer(time.Nanosecond)
	time.Sleep(5 * time.Millisecond)
	println(len(timer.C), cap(timer.C), timer.Reset(time.Hour))
	select {
	case <-timer.C:
		println("stale value")
	default:
		println("empty")
	}
	println(timer.Stop(), timer.Stop())
}
