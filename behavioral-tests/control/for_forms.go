// A for loop may leave out any of its three clauses.
package main

func main() {
	for i, j := 0, 5; i < j; i, j = i+1, j-1 {
		if i == 1 {
			continue
		}
		println(i, j)
	}
	n := 1
	for n < 50 {
		n *= 3
	}
	for ; n > 5; n /= 2 {
	}
	for {
		if n++; n%4 == 0 {
			break
		}
	}
	println(n)
}
