// Functions and methods are called through Values, with variadic and typed nil arguments.
package main

import (
	"fmt"
	"reflect"
)

type node struct{}

func (n *node) IsNil() bool { return n == nil }

func sum(label string, values ...int) (string, int) {
	total := 0
	for _, v := range values {
		total += v
	}
	return label, total
}

func main() {
	of := reflect.ValueOf
	direct := of(sum).Call([]reflect.Value{of("call"), of(1), of(2)})
	spread := of(sum).CallSlice([]reflect.Value{of("slice"), of([]int{3, 4})})
	none := of((*node)(nil))
	typeOf := of(func(v any) string { return fmt.Sprintf("%T", v) })
	fmt.Println(direct[0], direct[1], spread[1], none.Method(0).Interface().(func() bool)(), typeOf.Call([]reflect.Value{none})[0])
}
