// Unlocking an unlocked mutex cannot be recovered.
package main

import (
	"fmt"
	"sync"
)

func main() { defer func() { fmt.Println("never runs", recover()) }(); var m sync.Mutex; m.Unlock() }
