// Caller gives Go's function names, files and lines.
package main

import (
	"fmt"
	"path/filepath"
	"runtime"
)

type widget struct{}

func where() {
	pc, file, line, _ := runtime.Caller(1)
	fmt.Println(runtime.FuncForPC(pc).Name(), filepath.Base(file), line)
}

func (widget) value() { where() }

func (*widget) pointer() { where() }

func generic[T any]() { where() }

func main() {
	where()
	widget{}.value()
	new(widget).pointer()
	generic[int]()
	func() { where() }()
}
