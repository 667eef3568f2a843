// Interior pointers and slices keep their objects through collections.
package main

import (
	"fmt"
	"runtime"
	"strconv"
)

type record struct {
	name   string
	values [4]int
}

func main() {
	var fields []*string
	var views [][]int
	for i := range 1000 {
		r := &record{strconv.Itoa(i), [4]int{2: i}}
		if i%100 == 0 {
			fields, views = append(fields, &r.name), append(views, r.values[2:])
			runtime.GC()
		}
	}
	for i := range fields {
		fmt.Println(*fields[i], views[i])
	}
}
