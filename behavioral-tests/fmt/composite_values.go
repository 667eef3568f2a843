// Composite values are printed plainly, with field names, and as Go syntax.
package main

import "fmt"

type point struct {
	X     int
	label string
	tags  []string
	next  *point
	extra any
}

func main() {
	p := point{1, "a", []string{"t"}, nil, [2]byte{1, 2}}
	fmt.Printf("%v\n%+v\n%#v\n%v\n", p, p, p, &p)
	fmt.Printf("%#v %#v %v %#v\n", []int(nil), map[string]bool{"k": true}, error(nil), struct{}{})
}
