// Fields and methods are promoted from the shallowest embedded struct.
package main

type base struct {
	id   int
	name string
}

func (b base) describe() string { return "base " + b.name }

func (b *base) rename(name string) { b.name = name }

type middle struct {
	*base
	id int
}

type top struct{ middle }

func (t top) describe() string { return "top of " + t.middle.describe() }

func main() {
	t := top{middle{&base{1, "old"}, 2}}
	u := t
	u.rename("new")
	u.id++
	println(t.id, u.id, t.base.id, t.name, t.describe())
}
