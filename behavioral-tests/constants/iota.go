// iota counts the lines of a constant group, whose expression repeats.
package main

type size int64

const (
	_         = iota
	kilo size = 1 << (10 * iota)
	mega
	giga
	tera
)
const (
	a, b = iota, iota * 10
	c, d
	text = "text"
	again
	e = iota
)

func main() { println(kilo, mega, giga, tera); println(a, b, c, d, text, again, e) }
