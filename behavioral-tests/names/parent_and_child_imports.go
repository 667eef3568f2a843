// A package and its child are imported together.
package main

import (
	"fmt"
	"io"
	"io/fs"
	"math"
	"math/bits"
)

func main() { fmt.Println(math.MaxInt8, bits.Len(math.MaxInt8), io.EOF, fs.ErrNotExist) }
