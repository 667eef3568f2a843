// A missing key reads as zero, and a nil map reads as empty.
package main

func main() {
	m := map[string]int{"one": 1}
	alias := m
	m["two"] = 2
	m["three"] += 3
	delete(m, "one")
	delete(m, "absent")
	v, ok := alias["one"]
	println(len(alias), v, ok, alias["three"])
	var none map[string]int
	delete(none, "x")
	clear(m)
	println(none["x"], len(none), len(alias))
}
