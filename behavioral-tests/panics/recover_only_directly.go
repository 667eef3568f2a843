// recover works only when a deferred function calls it itself.
package main

func helper() bool { return recover() != nil }

func try(name string, f func()) {
	defer func() { println(name, "escaped:", recover() != nil) }()
	f()
}

func main() {
	println(helper())
	try("direct", func() { defer helper(); panic(1) })
	try("indirect", func() { defer func() { helper() }(); panic(1) })
	try("defer recover", func() { defer recover(); panic(1) })
}
