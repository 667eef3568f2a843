// break leaves the select, unless it names the loop.
package main

import "fmt"

func main() {
	c := make(chan int, 4)
	for i := range 4 {
		c <- i
	}
	close(c)
loop:
	for {
		select {
		case n, ok := <-c:
			if !ok {
				break loop
			}
			if n == 1 {
				continue
			}
			if n == 2 {
				break
			}
			fmt.Println("got", n)
		}
		fmt.Println("after select")
	}
}
