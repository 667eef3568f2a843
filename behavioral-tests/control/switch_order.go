// Cases are tried in order until one matches, and default comes last wherever it is.
package main

func try(n int) int { print("try", n, " "); return n }

func main() {
	for n := range 4 {
		switch m := n * 2; m {
		default:
			println("default")
		case try(0), try(2):
			println("low")
		case try(4):
			println("four")
		}
	}
	switch n := 5; {
	case n < 0:
		println("negative")
	case n < 10:
		println("digit")
	}
	switch try(9) {
	}
	println()
}
