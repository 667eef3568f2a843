// A blank field's value is evaluated, but the field stays zero.
package main

import "reflect"

type padded struct{ a, _, c int }

func noisy(n int) int { println("evaluated", n); return n }

func main() {
	p := padded{noisy(1), noisy(2), noisy(3)}
	println(p.a, reflect.ValueOf(p).Field(1).Int(), p.c)
}
