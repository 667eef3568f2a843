// fmt calls String and Error, and survives their panics.
package main

import "fmt"

type color int

func (c color) String() string { return [...]string{"red", "green"}[c] }

type failure struct{ text string }

func (f *failure) Error() string { return f.text }

func main() {
	fmt.Println(color(1), []color{0, 1}, struct{ Shown, hidden color }{}, &failure{"failed"})
	fmt.Println(color(5), (*failure)(nil))
}
