// Each branch of an if chain sees the variables of those before it.
package main

func classify(n int) string {
	if half := n / 2; half == 0 {
		return "tiny"
	} else if rest := n % 2; rest == 1 {
		return "odd"
	} else if half+rest > 10 {
		return "large"
	}
	return "even"
}

func main() { println(classify(1), classify(7), classify(40), classify(4)) }
