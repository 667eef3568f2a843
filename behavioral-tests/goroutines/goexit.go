// Goexit runs deferred calls, and recover does not stop it.
package main

import (
	"fmt"
	"runtime"
)

func main() {
	done := make(chan bool)
	go func() {
		defer close(done)
		func() { defer func() { fmt.Println("recovered", recover()) }(); runtime.Goexit() }()
		fmt.Println("never runs")
	}()
	<-done
	fmt.Println("main goes on")
}
