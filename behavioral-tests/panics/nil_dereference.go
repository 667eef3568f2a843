// Every use of a nil pointer panics, taking a field's address included.
package main

import "fmt"

type big struct {
	first int
	pad   [1 << 16]byte
	last  int
}

func (b big) value() int { return b.first }

func try(f func()) { defer func() { fmt.Println(recover()) }(); f() }

func main() {
	var p *big
	var a *[2]int
	var s fmt.Stringer
	try(func() { p.first = 1 })
	try(func() { fmt.Println(p.last) })
	try(func() { fmt.Println(&p.last != nil) })
	try(func() { _ = *p })
	try(func() { _ = p.value })
	try(func() { _ = a[:] })
	try(func() { _ = s.String })
}
