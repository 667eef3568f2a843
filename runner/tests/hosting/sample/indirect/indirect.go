// Package indirect waits for a goroutine that was running before it.
package indirect

import "example.com/sample/workers"

var Answer int

func init() {
	done := make(chan bool)
	workers.Jobs <- func() {
		Answer = 42
		close(done)
	}
	<-done
}
