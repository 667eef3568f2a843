// A go statement evaluates its function and arguments at once.
package main

import "fmt"

type job struct{ id int }

func (j job) run(n int, start <-chan bool, done chan<- string) { <-start; done <- fmt.Sprint(j.id, n) }

func main() {
	start, done := make(chan bool), make(chan string)
	j, n := job{1}, 2
	go j.run(n, start, done)
	j.id, n = 10, 20
	close(start)
	fmt.Println(<-done, j, n)
}
