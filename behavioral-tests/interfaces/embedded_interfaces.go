// An interface converts to any whose methods it has, and asserts to the others.
package main

import "fmt"

type opener interface{ open() string }

type closer interface{ close() string }

type door interface {
	opener
	closer
}

type gate string

func (g gate) open() string { return string(g) + " opens" }

func (g gate) close() string { return string(g) + " closes" }

func main() {
	var d door = gate("gate")
	var o opener = d
	_, isStringer := o.(fmt.Stringer)
	fmt.Println(o.open(), o.(closer).close(), o == d, isStringer)
	d = nil
	o = d
	fmt.Println(o == nil)
}
