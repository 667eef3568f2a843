// The empty string's data is nil, and nil makes an empty string.
package main

import "unsafe"

func hasData(s string) bool { return unsafe.StringData(s) != nil }

func main() {
	println(hasData(""), unsafe.String(nil, 0) == "")
}
