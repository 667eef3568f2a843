// Scanning stores through pointers.
package main

import "fmt"

func main() {
	var name string
	var age uint8
	var height float64
	n, err := fmt.Sscanf("Ann 41 1.7", "%s %d %g", &name, &age, &height)
	fmt.Println(n, err, name, age, height)
	fmt.Println(fmt.Sscan("300", &age))
}
