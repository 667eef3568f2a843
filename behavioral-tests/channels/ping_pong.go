// An unbuffered send and its receive happen together.
package main

func echo(in <-chan int, out chan<- int) {
	for n := range in {
		out <- n * 2
	}
	close(out)
}

func main() {
	in, out := make(chan int), make(chan int)
	go echo(in, out)
	for i := range 3 {
		in <- i
		println(<-out)
	}
	close(in)
	_, open := <-out
	println(open)
}
