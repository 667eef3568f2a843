// A buffered channel is a queue, which can be drained after it is closed.
package main

func main() {
	c := make(chan string, 3)
	c <- "a"
	c <- "b"
	println(len(c), cap(c), <-c)
	c <- "c"
	close(c)
	for s := range c {
		println(s)
	}
	s, ok := <-c
	println(s == "", ok)
}
