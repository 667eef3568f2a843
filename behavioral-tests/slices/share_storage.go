// Slices of one array see each other's writes.
package main

func main() {
	a := [6]int{0, 1, 2, 3, 4, 5}
	s := a[1:3]
	t := s[1:4]
	t[0] = 20
	s = append(s, 30)
	println(a[2], a[3], len(s), cap(s), len(t), cap(t))
	limited := a[1:2:2]
	limited = append(limited, 99)
	limited[0] = -1
	println(a[1], a[2], limited[1])
}
