// default runs when nothing is ready, and a nil channel never is.
package main

import "fmt"

func main() {
	c := make(chan int, 1)
	var none chan int
	for i := range 4 {
		select {
		case c <- i:
			fmt.Println("sent", i)
		case <-none:
			fmt.Println("never")
		case none <- i:
			fmt.Println("never")
		default:
			fmt.Println("full", <-c)
		}
	}
}
