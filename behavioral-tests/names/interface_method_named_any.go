// The methods of an interface may have the names of golib's types.
package main

import "fmt"

type enumerable interface {
	Any(func(int) bool) bool
	RawPtr() any
}

type numbers []int

func (n numbers) Any(wanted func(int) bool) bool { return len(n) > 0 && wanted(n[0]) }

func (n numbers) RawPtr() any { return len(n) }

func main() {
	var all enumerable = numbers{3}
	var unnamed interface{ Any(func(int) bool) bool } = all
	fmt.Println(all.Any(func(n int) bool { return n > 2 }), unnamed.Any(func(n int) bool { return n > 3 }), all.RawPtr())
}
