// Each kind of bad index or bound has its own message.
package main

import (
	"fmt"
	"runtime"
)

func try(f func()) { defer func() { fmt.Println(recover().(runtime.Error)) }(); f() }

func main() {
	s, text, array := make([]int, 2, 4), "abc", [3]int{}
	minus, one, five := -1, 1, 5
	try(func() { _ = s[five] })
	try(func() { s[minus] = 0 })
	try(func() { _ = text[five] })
	try(func() { array[five]++ })
	try(func() { _ = s[:five] })
	try(func() { _ = s[3:one] })
	try(func() { _ = text[:five] })
	try(func() { _ = s[:1:five] })
	try(func() { _ = make([]int, minus) })
	try(func() { _ = make([]int, five, one) })
}
