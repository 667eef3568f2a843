// Types know what they implement, and what they are assignable and convertible to.
package main

import (
	"fmt"
	"reflect"
	"time"
)

type ints []int

func main() {
	types := []reflect.Type{reflect.TypeFor[ints](), reflect.TypeFor[[]int](), reflect.TypeFor[time.Duration](), reflect.TypeFor[string](), reflect.TypeFor[fmt.Stringer]()}
	for _, t := range types {
		fmt.Print(t, " ", t.Comparable(), t.Implements(types[4]))
		for _, u := range types {
			fmt.Print(" ", t.AssignableTo(u), "/", t.ConvertibleTo(u))
		}
		fmt.Println()
	}
	fmt.Println(map[reflect.Type]string{types[1]: "found"}[reflect.TypeOf([]int{})])
}
