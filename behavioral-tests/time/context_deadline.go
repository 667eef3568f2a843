// A deadline cancels a context and its children.
package main

import (
	"context"
	"fmt"
	"time"
)

func main() {
	parent, cancel := context.WithTimeout(context.Background(), 2*time.Millisecond)
	defer cancel()
	child, stop := context.WithCancel(parent)
	defer stop()
	<-child.Done()
	fmt.Println(parent.Err(), child.Err())
}
