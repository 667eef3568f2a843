// An unsafe.Pointer to a struct is one to its first field too, however long it is kept before the cast.
package main

import (
	"fmt"
	"unsafe"
)

type state struct{ info *string }

type view state

type message struct {
	state state
	name  string
	cache int32
	items []*message
}

type handle struct{ p unsafe.Pointer }

func (h handle) at(offset uintptr) handle { return handle{unsafe.Add(h.p, offset)} }

type kind int32

// .NET puts the map first here, and count in the next.
type reordered struct {
	next  *reordered
	table map[int]int
	err   error
}

type counted struct {
	kind  kind
	count int32
	name  string
}

func (h handle) isNil() bool { return *(*unsafe.Pointer)(h.p) == nil }

func main() {
	for _, r := range []*reordered{{next: &reordered{}}, {table: map[int]int{}}, {err: fmt.Errorf("e")}} {
		h := handle{unsafe.Pointer(r)}
		fmt.Println(h.at(0).isNil(), h.at(unsafe.Offsetof(r.table)).isNil(), h.at(unsafe.Offsetof(r.err)).isNil())
	}
	c := handle{unsafe.Pointer(&counted{1, 2, "c"})}
	fmt.Println(*(*int32)(c.at(0).p), *(*int32)(c.at(4).p), *(*counted)(c.at(0).p))

	info := "info"
	all := []message{{}, {state{&info}, "second", 5, []*message{{name: "child"}}}}
	for _, m := range []*message{&all[1], new(all[1])} {
		whole := handle{unsafe.Pointer(m)}
		first := handle{unsafe.Pointer((*view)(whole.p))}
		fmt.Println(*(*view)(whole.p).info, (*message)(first.p) == m, *(*string)(*(*unsafe.Pointer)(whole.p)))
		fmt.Println(*(*string)(first.at(unsafe.Offsetof(m.name)).p), *(*uint32)(first.at(unsafe.Offsetof(m.cache)).p))
		child := (*(*[]handle)(whole.at(unsafe.Offsetof(m.items)).p))[0]
		fmt.Println((*message)(child.p).name)
	}
}
