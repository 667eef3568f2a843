// Comments stay comments whatever they hold, and those that document a declaration become XML docs.

// The package's doc is its class's.
package main

// Sizer is documented: a < b && c > d, */ and </summary> are text.
//
// So is an example:
//
//	var s Sizer = box{}
type Sizer interface {
	// Size has a doc, and named parameters.
	Size(scale int, v bool, string string) int
}

// An alias has no declaration in C#, and its comment documents nothing else.
type alias = box

type box struct {
	side int // A field's comment is its doc.
}

// Size is one line to Go, println("and") println("to C#") .
//
//go:noinline
func (b box) Size(scale int, _ bool, _ string) int {
	/// Three slashes, println("or another line end"), change nothing.
	return b.side * scale
}

var double = func(n int) int {
	// A function in a variable keeps its comments.
	return 2 * n
}

func main() {
	var s Sizer = alias{3}
	println(double(s.Size(2, true, "")))
}

// So does the end of the file.
