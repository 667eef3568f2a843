// Type arguments are inferred or given, and each instance has its own zero value.
package main

func apply[T, U any](in []T, f func(T) U) (out []U) {
	for _, v := range in {
		out = append(out, f(v))
	}
	return
}

func zero[T any]() (z T) { return }

func identity[T any](v T) T { return v }

func main() {
	lengths := apply([]string{"a", "bcd"}, func(s string) int { return len(s) })
	same := identity[string]
	println(apply(lengths, identity)[1], zero[int](), zero[string]() == "", zero[*int]() == nil, same("s"))
}
