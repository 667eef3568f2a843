// Waiting on a lock or a group counts towards a deadlock, and sleeping does not.
package main

import (
	"fmt"
	"sync"
	"time"
)

func main() {
	var group sync.WaitGroup
	group.Add(2)
	go func() { time.Sleep(10 * time.Millisecond); fmt.Println("one done"); group.Done() }()
	group.Wait()
}
