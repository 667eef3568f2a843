// Recursive calls.
package main

import "fmt"

func fibonacci(n int) int {
	if n < 2 {
		return n
	}
	return fibonacci(n-1) + fibonacci(n-2)
}

func takeuchi(x, y, z int) int {
	if y >= x {
		return z
	}
	return takeuchi(takeuchi(x-1, y, z), takeuchi(y-1, z, x), takeuchi(z-1, x, y))
}

func main() { fmt.Println(fibonacci(41), takeuchi(27, 18, 9)) }
