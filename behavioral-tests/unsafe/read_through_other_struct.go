// A value is read as another type with the same layout in Go.
package main

import "unsafe"

type flat struct {
	name  string
	small int8
	extra any
	count int
}

type nested struct {
	head struct {
		name  string
		small int8
	}
	extra any
	count int
}

func bytesOf(s string) []byte {
	return *(*[]byte)(unsafe.Pointer(&struct {
		string
		capacity int
	}{s, len(s)}))
}

func main() {
	b := bytesOf("hello")
	println(string(b), len(b), cap(b))
	f := flat{"name", -3, 1.5, 7}
	n := *(*nested)(unsafe.Pointer(&f))
	println(n.head.name, n.head.small, n.extra.(float64), n.count)
}
