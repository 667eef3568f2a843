// A function value has Go's name for it, even if it is empty or only wraps a method.
package main

import (
	"bytes"
	"io"
	"reflect"
	"runtime"
)

type T struct{ bytes.Buffer }

func (T) value()    {}
func (*T) pointer() {}

func main() {
	t := &T{}
	for _, f := range []any{
		func() {}, func() {},
		T.value, (*T).value, (*T).pointer, (*T).Write, io.Writer.Write,
		t.value, t.pointer, t.Write, io.Writer(t).Write,
	} {
		println(runtime.FuncForPC(reflect.ValueOf(f).Pointer()).Name())
	}
}
