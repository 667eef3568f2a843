// Arithmetic and reflect.NewAt find a struct's first field at offset 0, wherever .NET keeps it.
package main

import (
	"fmt"
	"reflect"
	"unsafe"
)

type inner struct {
	err   error
	count int
}

type kind int

type tagged struct {
	kind kind
	name string
	size int
}

type outer struct {
	in    inner
	names []string
	total int
}

func fields(v reflect.Value) {
	for i := range v.NumField() {
		f := v.Type().Field(i)
		field := reflect.NewAt(f.Type, unsafe.Pointer(uintptr(unsafe.Pointer(v.UnsafeAddr()))+f.Offset)).Elem()
		fmt.Println(f.Name, field.Interface(), reflect.NewAt(f.Type, v.Field(i).Addr().UnsafePointer()).Elem())
		if f.Type.Kind() == reflect.Struct {
			fields(field)
		}
	}
}

func main() {
	all := []outer{{}, {inner{nil, 1}, []string{"a"}, 2}}
	fields(reflect.ValueOf(all).Index(1))
	fields(reflect.ValueOf(&tagged{3, "b", 4}).Elem())

	p := unsafe.Pointer(&all[1])
	fmt.Println(*(*inner)(unsafe.Add(p, unsafe.Offsetof(all[1].in))), *(*error)(unsafe.Add(p, 0)))
	fmt.Println(*(*int)(unsafe.Pointer(uintptr(p) + unsafe.Offsetof(all[1].total))))
}
