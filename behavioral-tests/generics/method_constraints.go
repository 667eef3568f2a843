// A constraint's methods are called on values, pointers and interfaces.
package main

import "fmt"

type meters int

func (m meters) String() string { return fmt.Sprint(int(m), "m") }

func (m *meters) set(n int) { *m = meters(n) }

func build[T any, P interface {
	*T
	set(int)
}](n int) T {
	var v T
	P(&v).set(n)
	return v
}

func show[T fmt.Stringer](v T) string { bound := v.String; return bound() + T.String(v) }

func main() {
	m := build[meters](5)
	fmt.Println(show(m), show(&m), show[fmt.Stringer](m))
}
