// Package second takes long enough to initialise for other threads to arrive.
package second

import (
	"time"

	"example.com/sample/first"
)

var ready bool

func init() {
	time.Sleep(200 * time.Millisecond)
	first.Add("second")
	ready = true
}

func Ready() bool { return ready }
