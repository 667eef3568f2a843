// A panic unwinds many frames, each with a deferred call.
package main

import "fmt"

var unwound int

func descend(n int) {
	defer func() { unwound++ }()
	if n == 0 {
		panic(struct{ depth string }{"bottom"})
	}
	descend(n - 1)
}

func main() { defer func() { fmt.Println(recover(), unwound) }(); descend(2000) }
