// Go names may be C# keywords.
package main

import "fmt"

type class struct {
	public, static int
	string         string
}

type namespace interface{ override() int }

func (this class) override() int { return this.public + this.static }

func params(ref, out, in int) (base int) { return ref + out + in }

const not = 3

func main() {
	switch params(1, 1, 1) {
	case not:
		fmt.Println("not")
	}
	var object namespace = class{1, 2, "s"}
	null, is, await, value, nint, field := 1, 2, 3, 4, 5, 6
checked:
	for lock := range 2 {
		if lock == 1 {
			break checked
		}
	}
	fmt.Printf("%+v %d %d\n", object, object.override(), params(null+is, await+value, nint+field))
}
