// A variadic call makes a new slice, or none, unless one is passed with dots.
package main

func clobber(values ...int) (int, bool) {
	if len(values) > 0 {
		values[0] = -1
	}
	return len(values), values == nil
}

func three() (int, int, int) { return 1, 2, 3 }

func count(values ...any) int { return len(values) }

func main() {
	s := []int{1, 2}
	println(clobber())
	println(clobber(three()))
	clobber(s[0], s[1])
	println(s[0])
	clobber(s...)
	println(s[0])
	list := []any{1, 2}
	println(count(list), count(list...), count(nil), count(nil...))
}
