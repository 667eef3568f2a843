// Imports are initialised first, each once, and a package's files in the order of their names.
package main

import (
	_ "example.com/initorder/plugin"
	"example.com/initorder/registry"
)

var late = registry.Add("main.go variable")

func init() { registry.Add("main.go init") }

func main() { println(early, late, registry.Count) }
