package main

import (
	"runtime"
	"time"
	"weak"
)

type resource struct{ name string }

//go:noinline
func abandon(events chan string) weak.Pointer[resource] {
	r := &resource{"file"}
	runtime.SetFinalizer(r, func(r *resource) { events <- "finalized " + r.name })
	runtime.AddCleanup(r, func(name string) { events <- "cleaned " + name }, r.name)
	runtime.AddCleanup(r, func(string) { events <- "stopped in vain" }, "").Stop()
	return weak.Make(r)
}

func main() {
	events := make(chan string, 3)
	gone := abandon(events)
	for seen := 0; seen < 2; {
		runtime.GC()
		select {
		case event := <-events:
			println(event, gone.Value() == nil)
			seen++
		case <-time.After(10 * time.Millisecond):
		}
	}
}
