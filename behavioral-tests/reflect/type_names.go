// Types report Go's kind, name, path and spelling.
package main

import (
	"fmt"
	"reflect"
	"time"
)

type handler func(string, ...int) (bool, error)

type pair[K comparable, V any] struct{}

func main() {

	type local uint8
	for _, v := range []any{
		0, local(0), handler(nil), (func(string, ...int) error)(nil), pair[string, []handler]{}, [3]*int{}, map[rune]any{},
		make(<-chan int), make(chan<- chan int), make(chan (<-chan int)), struct {
			A int `key:"a"`
		}{}, new(error), time.Second,
	} {
		t := reflect.TypeOf(v)
		fmt.Printf("%v %q %q %v\n", t.Kind(), t.Name(), t.PkgPath(), t)
	}
}
