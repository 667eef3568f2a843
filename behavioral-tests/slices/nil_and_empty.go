// A nil slice works as an empty one, and stays nil.
package main

func main() {
	var none []int
	empty := []int{}
	println(none == nil, empty == nil, none[:] == nil, empty[:0] == nil, make([]int, 0) == nil)
	println(append(none, empty...) == nil, len(append(none, 1)), copy(none, []int{1}))
	for range none {
		println("never")
	}
}
