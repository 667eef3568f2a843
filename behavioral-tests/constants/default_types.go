// An untyped constant in an interface takes its default type.
package main

import "fmt"

const typed int16 = 3

func main() {
	for _, v := range []any{1, 1.0, 'a', 1i, "s", 1 < 2, 'a' * 1.0, 'a' + 1, typed * 2, 1 << 3.0} {
		fmt.Printf("%T %v\n", v, v)
	}
}
