// A panic that is recovered inside a deferred call leaves the outer one under way.
package main

func inner() { defer func() { println("inner got", recover().(string)) }(); panic("b") }

func quiet() { defer func() { println("quiet got nothing:", recover() == nil) }() }

func main() {
	defer func() { println("outer got", recover().(string)) }()
	defer func() { inner(); quiet() }()
	panic("a")
}
