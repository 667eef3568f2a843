// Package workers waits for its own goroutines while it initialises.
package workers

import (
	"time"

	"example.com/sample/first"
)

var (
	Total int
	Names = map[string]bool{}
	Jobs  = make(chan func())
)

func init() {
	done := make(chan int)
	go func() { done <- Double(21) }()
	time.Sleep(100 * time.Millisecond)
	Total = <-done
	Names["workers"] = true
	first.Add("workers")
	go func() {
		for job := range Jobs {
			job()
		}
	}()
}

func Double(n int) int { return 2 * n }

func Get() int { return Total }
