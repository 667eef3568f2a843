// Unsafe code takes an interface apart into a type word and a data word, and puts it together again.
package main

import (
	"errors"
	"fmt"
	"runtime"
	"unsafe"
)

type words struct{ kind, data unsafe.Pointer }

type point struct {
	name string
	x    int
}

func split(v any) *words { return (*words)(unsafe.Pointer(&v)) }

func join(w words) (v any) {
	*(*words)(unsafe.Pointer(&v)) = w
	return v
}

func holdsNil(v any) bool { return v == nil || (*[2]uintptr)(unsafe.Pointer(&v))[1] == 0 }

func main() {
	p := &point{"p", 1}
	for _, v := range []any{nil, 7, 3000, 2.5, "text", p, *p, []int{1}, map[int]int{1: 2}, struct{ *point }{p}, struct{}{}} {
		w := split(v)
		runtime.GC()
		fmt.Printf("%T %v %v\n", join(*w), fmt.Sprint(*(*any)(unsafe.Pointer(w))) == fmt.Sprint(v), holdsNil(v))
	}
	fmt.Println(split(1).kind == split(2).kind, split(1).kind == split(int8(1)).kind, holdsNil((*point)(nil)))
	fmt.Println((*point)(split(p).data) == p, *(*point)(split(*p).data), *(*int)(split(3000).data), *(*string)(split("text").data))

	table, list := map[int]int{}, []int{1, 2}
	same, rest := table, list[1:]
	fmt.Println(*(*uintptr)(unsafe.Pointer(&table)) == *(*uintptr)(unsafe.Pointer(&same)))
	fmt.Println(*(*uintptr)(unsafe.Pointer(&rest)) - *(*uintptr)(unsafe.Pointer(&list)))

	err, again := errors.New("failure"), error(nil)
	*(*words)(unsafe.Pointer(&again)) = *(*words)(unsafe.Pointer(&err))
	fmt.Println(again, again == err)
}
