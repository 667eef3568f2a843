// A call in a left-hand index runs before a call on the right, and only once.
package main

func step(name string, n int) int { print(name, " "); return n }

func main() {
	s := []int{0, 0, 0}
	m := map[int]int{}
	s[step("index", 1)] = step("value", 5)
	m[step("key", 1)] = step("value", 6)
	s[step("a", 0)], m[step("b", 2)] = step("c", 7), step("d", 8)
	s[step("once", 1)] += step("more", 1)
	m[step("once", 1)]++
	println(s[0], s[1], m[1], m[2])
}
