// A panic in a deferred call replaces the one under way.
package main

func main() {
	defer func() { println(recover().(string), recover() == nil) }()
	defer println("still runs")
	defer func() { panic("second") }()
	panic("first")
}
