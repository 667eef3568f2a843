// Package variables, parameters and results have addresses.
package main

var total int
var table [2]struct{ hits int }

func add(p *int, n int) { *p += n }

func own(n int) (result int) { add(&n, 1); add(&result, n); return }

func main() {
	add(&total, 5)
	add(&table[1].hits, 2)
	p, q := new(int), new(total+1)
	println(total, table[1].hits, own(total), *p, *q, p == q)
}
