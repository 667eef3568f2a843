// A pointer to a struct is a pointer to its first field.
package main

import (
	"fmt"
	"unsafe"
)

type header struct{ kind int32 }

type message struct {
	header
	text string
}

func main() {
	m := &message{header{7}, "body"}
	h := (*header)(unsafe.Pointer(m))
	h.kind++
	fmt.Println(m.kind, (*message)(unsafe.Pointer(h)).text)
}
