// A bound too large for int is printed as it is, and a negative one after it is still negative.
package main

func try(f func()) {
	defer func() { println(recover().(error).Error()) }()
	f()
}

func main() {
	s, huge, negative := []int{1}, ^uint64(0), -1
	try(func() { _ = s[:huge] })
	try(func() { _ = s[huge:] })
	try(func() { _ = s[:negative] })
}
