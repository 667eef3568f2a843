// A switch without a tag compares an interface case with true.
package main

func main() {
	for _, x := range []any{true, false, 1} {
		switch {
		case x:
			println("true")
		default:
			println("other")
		}
	}
}
