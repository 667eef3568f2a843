// A user's package may be called io, or have a name other than its folder's.
package main

import (
	"fmt"
	stdio "io"

	"example.com/named-like.std/class/v2"
	"example.com/named-like.std/io"
)

func main() { fmt.Printf("%v %v %T %v\n", stdio.EOF, io.EOF, io.EOF, class.Class()) }
