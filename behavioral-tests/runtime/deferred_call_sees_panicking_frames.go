package main

import (
	"runtime"
	"strings"
)

//go:noinline
func inner() { panic("stop") }

func middle() {
	defer func() {}()
	inner()
}

func main() {
	defer func() {
		recover()
		counters := make([]uintptr, 16)
		frames := runtime.CallersFrames(counters[:runtime.Callers(1, counters)])
		for more := true; more; {
			var frame runtime.Frame
			frame, more = frames.Next()
			if strings.HasPrefix(frame.Function, "main.") {
				println(frame.Function, frame.Line)
			} else {
				println(frame.Function)
			}
		}
	}()
	middle()
}
