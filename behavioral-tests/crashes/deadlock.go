// A program whose goroutines are all blocked is ended.
package main

func main() {
	a, b := make(chan int), make(chan int)
	go func() { b <- <-a }()
	defer println("never runs")
	println("waiting")
	<-b
}
