// Atomic integers, pointers and values lose no update.
package main

import (
	"fmt"
	"sync"
	"sync/atomic"
)

type link struct{ next *link }

func main() {
	var count atomic.Int64
	var plain uint32
	var head atomic.Pointer[link]
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			for range 500 {
				count.Add(2)
				atomic.AddUint32(&plain, 1)
				for l := (&link{head.Load()}); !head.CompareAndSwap(l.next, l); {
					l.next = head.Load()
				}
			}
		})
	}
	group.Wait()
	length := 0
	for l := head.Load(); l != nil; l = l.next {
		length++
	}
	var value atomic.Value
	fmt.Println(count.Load(), plain, length, value.Swap("a"), value.CompareAndSwap("a", "b"), value.Load())
}
