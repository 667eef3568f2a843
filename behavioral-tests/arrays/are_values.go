// Assigning, passing or ranging over an array copies it.
package main

func change(a [3]int) int { a[0] = 100; return a[0] }

func main() {
	a := [3]int{1, 2, 3}
	b := a
	b[1] = 20
	println(change(a), a[0], a[1], b[1], a == b, a == [...]int{1, 2, 3})
	for i, v := range a {
		a[2] = 30
		println(i, v)
	}
	for i, v := range &a {
		a[2] = 300
		println(i, v)
	}
}
