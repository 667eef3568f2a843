// A pool of workers between buffered channels.
package main

import (
	"fmt"
	"sync"
)

func digest(n uint64) uint64 {
	for range 100 {
		n = (n ^ n>>31) * 0x9e3779b97f4a7c15
	}
	return n
}

func main() {
	jobs, results := make(chan uint64, 64), make(chan uint64, 64)
	var workers sync.WaitGroup
	for range 8 {
		workers.Go(func() {
			for job := range jobs {
				results <- digest(job)
			}
		})
	}
	go func() {
		for job := range uint64(4_000_000) {
			jobs <- job
		}
		close(jobs)
		workers.Wait()
		close(results)
	}()
	var total uint64
	for result := range results {
		total += result
	}
	fmt.Println(total)
}
