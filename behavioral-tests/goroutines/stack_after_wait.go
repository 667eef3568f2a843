// After a wait, a goroutine still has its callers, and a panic or Goexit passes through them.
package main

import "runtime"

func inner(in chan int) {
	<-in
	for skip := range 3 {
		pc, _, line, _ := runtime.Caller(skip)
		println(runtime.FuncForPC(pc).Name(), line)
	}
	if <-in == 0 {
		runtime.Goexit()
	}
	panic("after a wait")
}

func middle(in chan int) {
	defer println("middle ends")
	<-in
	inner(in)
}

func outer(in chan int, done chan any) {
	defer func() { done <- recover() }()
	middle(in)
}

func main() {
	in, done := make(chan int), make(chan any)
	for last := range 2 {
		go outer(in, done)
		in <- 1
		in <- 1
		in <- last
		println(<-done == nil)
	}
}
