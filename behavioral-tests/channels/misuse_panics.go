// Closing twice, closing nil and sending after a close all panic.
package main

import "fmt"

func try(f func()) { defer func() { fmt.Println(recover()) }(); f() }

func main() {
	c, size := make(chan int), -1
	var none chan int
	try(func() { go close(c); c <- 1 })
	try(func() { close(c) })
	try(func() { close(none) })
	try(func() { _ = make(chan int, size) })
}
