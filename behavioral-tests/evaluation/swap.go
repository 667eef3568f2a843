// Every right-hand side is evaluated before anything is assigned.
package main

func main() {
	a, b, c := 1, 2, 3
	a, b, c = b, c, a
	s := []int{10, 20, 30}
	s[0], s[2] = s[2], s[0]
	i := 0
	i, s[i] = 1, 99
	s[0], s[0] = s[0]+1, s[0]+2
	println(a, b, c, i, s[0], s[1], s[2])
}
