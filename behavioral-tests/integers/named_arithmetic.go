// A named integer keeps its type and its width through every operator.
package main

type level uint8

type offset int

func (l level) twice() level { return l * 2 }

func main() {
	a, b := level(10), level(200)
	println(a-b, (a - b).twice(), b.twice()/a, ^a, b>>a%7, a < b)
	o := offset(1)
	o++
	println([]string{"a", "b", "c"}[o], 1<<o, -o, len(make([]int, o)))
}
