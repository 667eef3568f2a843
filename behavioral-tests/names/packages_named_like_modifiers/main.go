// A package or a type parameter may have a name that C# keeps from types.
package main

import (
	"example.com/m/dynamic"
	"example.com/m/file"
)

type token struct {
	source file.Source
	value  dynamic.Value
}

func same[file any](x file) file { return x }

func main() {
	t := same(token{file.Source{Text: "x"}, 1})
	println(t.source.Text, t.value)
}
