// sync.Map keys by ==, and an empty Pool calls New.
package main

import (
	"fmt"
	"sync"
)

func main() {
	var m sync.Map
	m.Store([2]string{"a", "b"}, 1)
	fmt.Println(m.LoadOrStore([2]string{"a", "b"}, 2))
	fmt.Println(m.LoadOrStore(7, 3))
	m.Delete(7)
	m.Range(func(k, v any) bool { fmt.Println(k, v); return true })
	pool := sync.Pool{New: func() any { return "fresh" }}
	fmt.Println(pool.Get())
}
