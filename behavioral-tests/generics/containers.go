// A generic type has methods, and may refer to itself.
package main

import (
	"cmp"
	"fmt"
)

type tree[K cmp.Ordered, V any] struct {
	key         K
	value       V
	left, right *tree[K, V]
}

func (t *tree[K, V]) put(key K, value V) *tree[K, V] {
	switch {
	case t == nil:
		return &tree[K, V]{key: key, value: value}
	case key < t.key:
		t.left = t.left.put(key, value)
	default:
		t.right = t.right.put(key, value)
	}
	return t
}

func (t *tree[_, Value]) values() []Value {
	if t == nil {
		return nil
	}
	return append(append(t.left.values(), t.value), t.right.values()...)
}

func main() {
	var t *tree[string, float64]
	fmt.Printf("%v %T\n", t.put("m", 1).put("z", 2).put("a", 3).values(), t)
}
