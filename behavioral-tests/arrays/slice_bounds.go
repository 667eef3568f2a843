// Slicing past an array's end speaks of its length.
package main

func try(f func()) {
	defer func() { println(recover().(error).Error()) }()
	f()
}

func main() {
	var a [3]int
	n := 4
	try(func() { _ = a[:n] })
	try(func() { _ = a[:1:n] })
	try(func() { _ = a[:][:n] })
}
