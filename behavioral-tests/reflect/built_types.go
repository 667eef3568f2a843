// A type built at run time equals its static twin.
package main

import (
	"fmt"
	"reflect"
)

func main() {
	number, text := reflect.TypeFor[int](), reflect.TypeFor[string]()
	fmt.Println(reflect.PointerTo(number) == reflect.TypeFor[*int](), reflect.SliceOf(text) == reflect.TypeFor[[]string]())
	fmt.Println(reflect.ArrayOf(3, number) == reflect.TypeFor[[3]int](), reflect.MapOf(text, number) == reflect.TypeFor[map[string]int]())
	fmt.Println(reflect.ChanOf(reflect.RecvDir, number) == reflect.TypeFor[<-chan int]())
	fmt.Println(reflect.FuncOf([]reflect.Type{number}, []reflect.Type{text}, false) == reflect.TypeFor[func(int) string]())
	fmt.Println(reflect.StructOf([]reflect.StructField{{Name: "A", Type: number}}) == reflect.TypeFor[struct{ A int }]())
	novel := reflect.New(reflect.StructOf([]reflect.StructField{{Name: "B", Type: reflect.ArrayOf(2, text)}})).Elem()
	novel.Field(0).Index(1).SetString("set")
	fmt.Printf("%#v\n", novel.Interface())
}
