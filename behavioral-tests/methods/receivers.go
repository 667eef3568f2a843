// A value receiver gets a copy, and a pointer receiver the variable.
package main

type counter struct{ n int }

func (c counter) bumped() int { c.n++; return c.n }

func (c *counter) bump() { c.n++ }

func (c *counter) isNil() bool { return c == nil }

type stack []int

func (s *stack) push(n int) { *s = append(*s, n) }

func main() {
	var c counter
	p := &c
	c.bump()
	println(c.bumped(), p.bumped(), c.n, (*counter)(nil).isNil())
	all := []counter{{}, {}}
	all[1].bump()
	var s stack
	s.push(4)
	println(all[1].n, s[0])
}
