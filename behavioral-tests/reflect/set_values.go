// An addressable Value writes to its variable, and Interface copies.
package main

import (
	"fmt"
	"reflect"
)

type settings struct {
	Level int8
	Ratio float32
	Name  string
	Extra any
	Next  *settings
}

func main() {
	var s settings
	v := reflect.ValueOf(&s).Elem()
	before := v.Interface()
	fmt.Println(v.IsZero(), reflect.ValueOf(s).CanSet())
	v.Field(0).SetInt(300)
	v.Field(1).Set(reflect.ValueOf(3).Convert(v.Field(1).Type()))
	*v.Field(2).Addr().Interface().(*string) = "named"
	v.Field(3).Set(reflect.ValueOf([]int{1}))
	fmt.Println(s, before, v.IsZero(), v.Field(3).Elem().Kind())
	v.SetZero()
	fmt.Println(s)
}
