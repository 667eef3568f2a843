// Deferred calls run last first, with the arguments that they had at the defer.
package main

type name string

func (n name) show() { println(n) }

func main() {
	x, n := 1, name("early")
	defer println("argument", x)
	defer func() { println("closure", x) }()
	defer n.show()
	for i := range 3 {
		defer println("loop", i)
	}
	if x > 1 {
		defer println("never")
	}
	x, n = 2, "late"
	n.show()
}
