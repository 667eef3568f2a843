// A canonical value is dropped once no handle refers to it.
package main

import (
	"runtime"
	"time"
	"unique"
)

type payload struct{ n [8]int }

//go:noinline
func intern(dropped chan<- bool) {
	p := &payload{}
	runtime.AddCleanup(p, func(c chan<- bool) { c <- true }, dropped)
	println(unique.Make(p) == unique.Make(p))
}

func main() {
	dropped := make(chan bool, 1)
	intern(dropped)
	for i := 0; i < 100 && len(dropped) == 0; i++ {
		runtime.GC()
		time.Sleep(time.Millisecond)
	}
	println(len(dropped))
}
