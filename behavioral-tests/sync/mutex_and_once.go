// A mutex excludes, and Once runs once.
package main

import (
	"fmt"
	"sync"
)

func main() {
	var state struct {
		sync.RWMutex
		count, setups int
	}
	var once sync.Once
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			once.Do(func() { state.setups++ })
			for range 1000 {
				state.Lock()
				state.count++
				state.Unlock()
			}
		})
	}
	group.Wait()
	state.RLock()
	fmt.Println(state.count, state.setups, state.TryLock(), state.TryRLock())
}
