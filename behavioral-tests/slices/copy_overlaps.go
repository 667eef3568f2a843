// copy and append move overlapping elements correctly.
package main

func show(s []string) {
	for _, v := range s {
		print(v, ",")
	}
	println()
}

func main() {
	s := []string{"a", "b", "c", "d", "e"}
	println(copy(s[1:], s))
	show(s)
	println(copy(s, s[3:]))
	show(s)
	s = append(s[:1], s[2:]...)
	show(s)
	clear(s[1:3])
	show(s)
}
