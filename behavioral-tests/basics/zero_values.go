// Every variable starts as its type's zero value.
package main

type record struct {
	n int
	s string
	p *int
	a [2]bool
}

func main() {
	var r record
	var s []int
	var m map[string]int
	var f func()
	var c chan int
	var i any
	println(r.n, r.s == "", r.p == nil, r.a[1])
	println(s == nil, m == nil, f == nil, c == nil, i == nil, len(s), len(m), len(c))
	for range 2 {
		var fresh int
		fresh++
		println(fresh)
	}
}
