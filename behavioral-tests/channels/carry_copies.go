// A channel carries a copy of each value, and channels compare by identity.
package main

import "fmt"

type request struct {
	values [2]int
	reply  chan any
}

func main() {
	requests := make(chan request, 1)
	r := request{[2]int{1, 2}, make(chan any)}
	requests <- r
	r.values[0] = 100
	go func() { got := <-requests; got.reply <- got.values }()
	var receiveOnly <-chan request = requests
	fmt.Printf("%v %v %T\n", <-r.reply, receiveOnly == requests, receiveOnly)
}
