// A struct is copied into an interface and out of it.
package main

type tally struct{ a, b int }

func (t tally) bump() int { t.a++; return t.a }

func main() {
	t := tally{1, 2}
	var i interface{ bump() int } = t
	t.a = 100
	out := i.(tally)
	out.a = 200
	println(i.bump(), i.bump(), i.(tally).a, out.a)
}
