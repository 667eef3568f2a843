// Slices, maps, channels, functions and strings work through a type parameter.
package main

import "fmt"

type names []string

func rest[S ~[]E, E any](s S) S { return append(make(S, 0), s[1:]...) }

func invert[M ~map[K]V, K, V comparable](m M) map[V]K {
	out := map[V]K{}
	for k, v := range m {
		out[v] = k
	}
	return out
}

func pass[C ~chan E, F ~func() E, E any](c C, f F) E { c <- f(); return <-c }

func ends[T ~string | ~[]byte](text T) (byte, string) { return text[0], string(text[len(text)-1:]) }

func main() {
	fmt.Printf("%#v %v %v\n", rest(names{"a", "b"}), invert(map[string]int{"x": 1}), pass(make(chan int, 1), func() int { return 4 }))
	fmt.Println(ends("abc"))
	fmt.Println(ends([]byte("xyz")))
}
