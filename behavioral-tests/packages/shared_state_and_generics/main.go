// Another package's variable has an address, and its generics take local types.
package main

import "example.com/shared/store"

type secret struct{ n int }

func main() {
	p := &store.Pushes
	*p = 10
	var s store.Stack[secret]
	s.Push(secret{4})
	println(s.Top().n, store.Pushes, *p)
}
