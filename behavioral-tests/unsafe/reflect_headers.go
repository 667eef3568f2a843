// reflect's headers overlay strings and slices, though their Data is declared as an integer.
package main

import (
	"fmt"
	"reflect"
	"runtime"
	"unsafe"
)

type lookalike struct {
	Data uintptr
	Len  int
}

func bytesOf(s string) (b []byte) {
	from, to := (*reflect.StringHeader)(unsafe.Pointer(&s)), (*reflect.SliceHeader)(unsafe.Pointer(&b))
	to.Data, to.Len, to.Cap = from.Data, from.Len, from.Len
	return b
}

func words(first *uint16, count int) (all []uint16) {
	header := (*reflect.SliceHeader)(unsafe.Pointer(&all))
	header.Data = uintptr(unsafe.Pointer(first))
	header.Len, header.Cap = count, count
	return all
}

func both() (uintptr, int) { return 64, 2 }

func main() {
	letters := bytesOf(fmt.Sprint("number ", 42))
	numbers := words(&(&[4]uint16{1, 2, 3, 4})[1], 3)
	runtime.GC()
	fmt.Println(string(letters), numbers)

	rest := letters[3:]
	whole, part := (*reflect.SliceHeader)(unsafe.Pointer(&letters)), (*reflect.SliceHeader)(unsafe.Pointer(&rest))
	fmt.Println(part.Data-whole.Data, *(*byte)(unsafe.Pointer(part.Data)))
	part.Data += 3
	part.Data--
	part.Len -= 2
	fmt.Println(string(rest), (*reflect.SliceHeader)(unsafe.Pointer(new([]int))).Data)

	made := reflect.StringHeader{Data: 16, Len: 1}
	fmt.Println(made.Data, lookalike(made), reflect.StringHeader(lookalike{32, 3}).Data, unsafe.Sizeof(made))
	made.Data, made.Len = both()
	fmt.Println(made.Data, made.Len)

	type header struct {
		first *byte
		count int
	}
	var unnamed struct {
		first *byte
		count int
	} = header{&letters[0], 5}
	fmt.Println(*unnamed.first, unnamed.count, header(unnamed).count)
}
