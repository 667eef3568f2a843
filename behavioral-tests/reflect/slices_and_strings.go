// Values of slices and strings are indexed, sliced, grown and copied.
package main

import (
	"fmt"
	"reflect"
)

func main() {
	s := []int{1, 2, 3}
	v := reflect.ValueOf(&s).Elem()
	v.Grow(10)
	v.Set(reflect.Append(v, reflect.ValueOf(4)))
	v.Index(0).SetInt(10)
	n := reflect.Copy(v.Slice(2, 4), reflect.ValueOf([2]int{30, 40}))
	text := reflect.ValueOf("héllo")
	fmt.Println(s, n, cap(s) >= 13, v.Slice3(1, 2, 3).Cap(), text.Index(1), text.Slice(3, 6))
}
