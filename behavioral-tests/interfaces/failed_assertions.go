// A failed assertion says what it found and what it wanted.
package main

import (
	"errors"
	"fmt"
	"os"
)

type reader interface{ Read() }

func try(f func()) { defer func() { fmt.Println(recover()) }(); f() }

func main() {
	var empty any
	var err error = errors.New("e")
	try(func() { _ = empty.(int) })
	try(func() { _ = empty.(reader) })
	try(func() { _ = any("s").(int) })
	try(func() { _ = any(1.5).(reader) })
	try(func() { _ = err.(*os.PathError) })
}
