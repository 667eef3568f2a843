// A range fixes the length first, and copies each element when it comes to it.
package main

type cell struct{ n int }

func main() {
	s := []cell{{1}, {2}, {3}}
	for i, c := range s {
		if i == 0 {
			s[2].n = 30
		}
		c.n++
		s = append(s, c)
	}
	println(len(s), s[0].n, s[3].n, s[5].n)
}
