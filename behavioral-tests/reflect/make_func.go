// MakeFunc makes a function that ordinary code can call.
package main

import (
	"fmt"
	"reflect"
)

func main() {
	var swap func(int, string) (string, int)
	v := reflect.ValueOf(&swap).Elem()
	v.Set(reflect.MakeFunc(v.Type(), func(in []reflect.Value) []reflect.Value { return []reflect.Value{in[1], in[0]} }))
	fmt.Println(swap(1, "one"))
}
