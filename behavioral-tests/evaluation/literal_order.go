// A composite literal's elements run in the order written, not that of the fields.
package main

type point struct{ x, y, z int }

var count int

func next() int { count++; return count }

func main() {
	p := point{z: next(), x: next(), y: next()}
	a := [...]int{2: next(), 0: next(), next()}
	m := map[int]int{next(): next(), next(): next()}
	println(p.x, p.y, p.z, a[0], a[1], a[2], m[7], m[9])
}
