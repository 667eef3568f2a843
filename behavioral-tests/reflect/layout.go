// Size, Align and Offset are Go's.
package main

import (
	"fmt"
	"reflect"
)

type record struct {
	Flag  bool
	Name  string
	Small int16
	Next  *record
	Any   any
	Items []int
}

func main() {
	t := reflect.TypeFor[record]()
	fmt.Println(t.Size(), t.Align())
	for i := range t.NumField() {
		f := t.Field(i)
		fmt.Println(f.Name, f.Offset, f.Type.Size(), f.Type.Align())
	}
}
