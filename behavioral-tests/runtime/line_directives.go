// A line directive's file name is reported as it is written.
package main

import "runtime"

func where() {
	_, file, line, _ := runtime.Caller(1)
	println(file, line)
}

func main() {
//line grammar.y:40
	where()
//line /abs/grammar.y:7
	where()
//line :3
	where()
}
