// A range over an integer evaluates it once, and counts in its type.
package main

func main() {
	n := 3
	for i := range n {
		n = 10
		print(i, " ")
		i += 5
	}
	for i := range uint8(2) {
		print(i-1, " ")
	}
	for range -n {
		print("never")
	}
	var last int
	for last = range 4 {
	}
	println(last)
}
