// One goroutine selects among three senders.
package main

import "fmt"

func feed(out chan<- int, quit <-chan struct{}) {
	for {
		select {
		case out <- 1:
		case <-quit:
			return
		}
	}
}

func main() {
	a, b, c, quit := make(chan int), make(chan int, 1), make(chan int, 16), make(chan struct{})
	for _, out := range []chan int{a, b, c} {
		go feed(out, quit)
	}
	total := 0
	for range 5_000_000 {
		select {
		case n := <-a:
			total += n
		case n := <-b:
			total += n
		case n := <-c:
			total += n
		}
	}
	close(quit)
	fmt.Println(total)
}
