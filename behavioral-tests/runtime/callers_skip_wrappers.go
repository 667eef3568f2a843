// A stack has no frame for a method value, a promotion or an interface call.
package main

import (
	"fmt"
	"runtime"
)

type inner struct{}

type outer struct{ inner }

func (inner) trace() {
	pcs := make([]uintptr, 16)
	frames := runtime.CallersFrames(pcs[:runtime.Callers(1, pcs)])
	for {
		frame, more := frames.Next()
		fmt.Println(frame.Function, frame.Line)
		if !more || frame.Function == "main.main" {
			return
		}
	}
}

func call(f func()) { f() }

func main() { var t interface{ trace() } = &outer{}; call(t.trace) }
