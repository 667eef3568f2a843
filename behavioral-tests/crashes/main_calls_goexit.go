package main

import "runtime"

func main() {
	done := make(chan bool)
	go func() { println("outlives main:", !<-done) }()
	defer close(done)
	runtime.Goexit()
}
