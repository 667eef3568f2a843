// close and shifts work on type parameters whose terms differ.
package main

func shut[C chan int | chan string](c C) { close(c) }

func shift[N int8 | uint64](n N) int { return 1 << n }

func main() {
	c := make(chan string)
	shut(c)
	_, ok := <-c
	println(ok, shift(int8(3)), shift(uint64(70)))
}
