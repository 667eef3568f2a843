// An address that a go statement passes to a function marked uintptrescapes keeps its variable alive.
package main

import (
	"runtime"
	"unsafe"
	"weak"
)

var watcher weak.Pointer[[4]int]

//go:noinline
func watched() unsafe.Pointer {
	n := new([4]int)
	watcher = weak.Make(n)
	return unsafe.Pointer(n)
}

//go:uintptrescapes
func use(alive chan<- bool, address uintptr) {
	runtime.GC()
	alive <- watcher.Value() != nil
}

func main() {
	alive := make(chan bool)
	go use(alive, uintptr(watched()))
	println(<-alive)
}
