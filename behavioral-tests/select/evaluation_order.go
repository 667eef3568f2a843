// A select evaluates channels and sent values once, in order, and a receive's target only if chosen.
package main

import "fmt"

func note[T any](name string, v T) T { fmt.Println(name); return v }

func main() {
	ready, idle := make(chan int, 1), make(chan int)
	ready <- 7
	var got [2]any
	var ok bool
	select {
	case note("send channel", idle) <- note("sent value", 1):
	case got[note("unused target", 0)] = <-note("idle channel", idle):
	case got[note("target", 1)], ok = <-note("ready channel", ready):
	}
	fmt.Println(got, ok)
}
