// Broadcast wakes every waiter.
package main

import (
	"fmt"
	"sync"
)

func main() {
	cond := sync.NewCond(new(sync.Mutex))
	turn := 0
	var group sync.WaitGroup
	for id := 3; id >= 0; id-- {
		group.Go(func() {
			cond.L.Lock()
			defer cond.L.Unlock()
			for turn != id {
				cond.Wait()
			}
			fmt.Println("turn", id)
			turn++
			cond.Broadcast()
		})
	}
	group.Wait()
}
