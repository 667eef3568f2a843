// Each iteration has its own variable.
package main

func main() {
	var reads []func() int
	var pointers []*int
	for i := 0; i < 6; i++ {
		reads = append(reads, func() int { return i })
		if i == 1 {
			i += 2
			continue
		}
		pointers = append(pointers, &i)
	}
	for _, v := range []int{10, 20} {
		reads = append(reads, func() int { return v })
	}
	for _, read := range reads {
		println(read())
	}
	println(*pointers[0], *pointers[1], pointers[0] == pointers[1])
}
