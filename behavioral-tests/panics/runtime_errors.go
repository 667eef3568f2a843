// Faults in arithmetic and in maps are run-time errors.
package main

import (
	"fmt"
	"runtime"
)

func try(f func()) { defer func() { fmt.Println(recover().(runtime.Error)) }(); f() }

func main() {
	zero, minus := 0, -1
	var none map[int]int
	try(func() { _ = 1 / zero })
	try(func() { _ = uint8(1) % uint8(zero) })
	try(func() { _ = 1 << minus })
	try(func() { none[0] = 1 })
	try(func() { map[any]int{}[[]int{}] = 1 })
	try(func() { panic(nil) })
}
