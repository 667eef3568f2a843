// Methods are the exported ones, sorted, with promoted ones and without ambiguous ones.
package main

import (
	"fmt"
	"io"
	"reflect"
)

type left struct{}

type right struct{}

type both struct {
	left
	right
	Hidden int
}

func (left) Shared() {}

func (right) Shared() {}

func (left) Hidden() {}

func (left) Promoted() string { return "promoted" }

func (both) Zebra() {}

func (*both) Apple(int) {}

func (both) private() {}

func main() {
	for _, t := range []reflect.Type{reflect.TypeFor[both](), reflect.TypeFor[*both](), reflect.TypeFor[io.ReadCloser]()} {
		for i := range t.NumMethod() {
			fmt.Println(t, t.Method(i).Name, t.Method(i).Type)
		}
	}
	v := reflect.ValueOf(both{})
	fmt.Println(v.MethodByName("Promoted").Call(nil)[0], v.MethodByName("Shared").IsValid())
}
