// A type is the same without an import, through an alias and through a dot import.
package main

import (
	"fmt"
	"os"
	. "strings"
)

func main() {
	var mode os.FileMode = 0o644
	var b Builder
	b.WriteString(Repeat("ab", 2))
	info, _ := os.Stat(".")
	fmt.Printf("%T %v %s %T %T\n", mode, mode|info.Mode().Type(), b.String(), &b, info.ModTime().Month())
}
