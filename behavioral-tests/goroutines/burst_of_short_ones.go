package main

import (
	"sync"
	"sync/atomic"
)

func main() {
	var group sync.WaitGroup
	var sum atomic.Int64
	for i := range 200_000 {
		group.Go(func() { sum.Add(int64(i)) })
	}
	group.Wait()
	println(sum.Load())
}
