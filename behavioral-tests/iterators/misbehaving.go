// An iterator that goes on after a break is caught.
package main

import "fmt"

func stubborn(yield func() bool) { yield(); yield() }

func main() {
	defer func() { fmt.Println(recover()) }()
	for range stubborn {
		fmt.Println("body")
		break
	}
}
