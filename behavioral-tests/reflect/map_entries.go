// Values of maps are read, written, deleted from and ranged over.
package main

import (
	"fmt"
	"reflect"
)

func main() {
	m := map[string]int{"a": 1, "b": 2}
	v, of := reflect.ValueOf(m), reflect.ValueOf
	v.SetMapIndex(of("c"), of(30))
	v.SetMapIndex(of("a"), reflect.Value{})
	sum := 0
	for entry := v.MapRange(); entry.Next(); {
		sum += entry.Key().Len() + int(entry.Value().Int())
	}
	fmt.Println(m, sum, len(v.MapKeys()), v.MapIndex(of("b")), v.MapIndex(of("a")).IsValid())
}
