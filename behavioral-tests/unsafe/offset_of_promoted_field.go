// Offsetof counts from the struct that the selector names.
package main

import (
	"fmt"
	"unsafe"
)

type inner struct {
	a int8
	b int32
}

type outer struct {
	pad int64
	inner
}

func main() {
	var o outer
	fmt.Println(unsafe.Offsetof(o.b), unsafe.Offsetof(o.inner.b), unsafe.Offsetof(o.inner))
}
