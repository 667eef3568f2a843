// Structs with the same fields convert, whatever their tags.
package main

type point struct{ X, Y int }

type tagged struct {
	X int `axis:"x"`
	Y int `axis:"y"`
}

func main() {
	unnamed := struct{ X, Y int }{1, 2}
	var p point = unnamed
	t := tagged(p)
	(*point)(&t).Y = 20
	println(p == unnamed, t.X, t.Y, p.Y)
	for _, row := range []struct {
		in  string
		out int
	}{{"a", 1}, {out: 2}} {
		println(row.in, row.out)
	}
}
