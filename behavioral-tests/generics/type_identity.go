// Each instance is its own type, as is a type declared inside a generic function.
package main

import (
	"fmt"
	"io"
)

type box[T any] struct{ value T }

type set[T comparable] = map[T]bool

func local[T any]() any { type marker struct{}; return marker{} }

func is[T any](v any) bool { _, ok := v.(T); return ok }

func main() {
	fmt.Println(is[box[int]](box[int]{}), is[box[int64]](box[int]{}), is[error](io.EOF), is[map[int]bool](set[int]{}))
	fmt.Println(local[int]() == local[int](), local[int]() == local[string]())
	fmt.Printf("%T %T\n", box[box[[]string]]{}, box[io.Reader]{})
}
