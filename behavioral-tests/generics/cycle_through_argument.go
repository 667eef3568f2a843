// A struct may hold a generic struct whose argument leads back to it.
package main

import (
	"fmt"
	"sync/atomic"
)

type list[T any] struct{ items []T }

type folder struct {
	name     string
	children list[folder]
	link     atomic.Pointer[file]
}

type file struct{ parent list[*folder] }

func main() {
	root := &folder{name: "root"}
	root.children.items = make([]folder, 1)
	root.children.items[0].name = "child"
	root.link.Store(&file{list[*folder]{[]*folder{root}}})
	fmt.Println(root.link.Load().parent.items[0].children.items[0].name)
}
