// Two goroutines pass a number back and forth.
package main

import "fmt"

func main() {
	there, back := make(chan int), make(chan int)
	go func() {
		for n := range there {
			back <- n + 1
		}
	}()
	n := 0
	for range 4_000_000 {
		there <- n
		n = <-back
	}
	fmt.Println(n)
}
