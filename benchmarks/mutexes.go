// Goroutines share a counter and a table.
package main

import (
	"fmt"
	"sync"
)

type store struct {
	counting sync.Mutex
	reading  sync.RWMutex
	count    int
	table    [64]int
}

func (s *store) visit(i int) int {
	s.counting.Lock()
	s.count++
	s.counting.Unlock()
	s.reading.RLock()
	defer s.reading.RUnlock()
	return s.table[i%len(s.table)]
}

func main() {
	var s store
	var visitors sync.WaitGroup
	for range 4 {
		visitors.Go(func() {
			for i := range 10_000_000 {
				s.visit(i)
			}
		})
	}
	visitors.Wait()
	fmt.Println(s.count)
}
