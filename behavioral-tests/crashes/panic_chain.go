// A crash lists every panic under way, and marks the recovered ones.
package main

func main() {
	defer func() { panic("third") }()
	defer func() { recover(); panic("second") }()
	panic("first")
}
