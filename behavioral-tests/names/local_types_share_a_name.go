// Local types of one name are different types.
package main

import "fmt"

func first() any { type T struct{ n int }; return T{1} }

func main() {

	type T struct{ n int }
	outer := any(T{1})
	{

		type T struct{ n int }
		_, ok := outer.(T)
		fmt.Printf("%T %T %v %v\n", first(), outer, first() == outer, ok)
	}
}
