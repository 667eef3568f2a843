// Any type with the methods satisfies an interface.
package main

type shape interface{ area() int }

type square struct{ side int }

type fixed int

type lazy func() int

type row []int

func (s *square) area() int { return s.side * s.side }

func (f fixed) area() int { return int(f) }

func (l lazy) area() int { return l() }

func (r row) area() int { return len(r) }

func main() {
	f := fixed(8)
	for _, s := range []shape{&square{3}, f, &f, lazy(func() int { return 5 }), row{1, 2}, struct{ shape }{f}} {
		println(s.area())
	}
}
