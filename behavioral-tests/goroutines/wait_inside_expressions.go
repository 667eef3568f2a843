// A goroutine may block in the middle of any statement, and finds its variables as it left them.
package main

type pair struct{ a, b int }

var Total int

func take[T any](in chan T) (T, bool) {
	v, ok := <-in
	return v, ok
}

func bump(p *int) { *p++ }

func work(in, out chan int) {
	cells, counts, p := make([]int, 4), map[int]int{}, &pair{}
	local := 1
	ptr := &local
	cells[<-in] = <-in
	p.a, p.b = <-in, <-in
	counts[<-in] += <-in
	Total, _ = take(in)
	bump(ptr)
	if <-in > 0 && <-in > 0 {
		cells[0] -= <-in
	}
	out <- cells[0] + cells[1] + p.a*p.b + counts[5] + Total + local
}

func main() {
	in, out := make(chan int), make(chan int)
	go work(in, out)
	for i := range 10 {
		in <- i + 1
	}
	println(<-out)
}
