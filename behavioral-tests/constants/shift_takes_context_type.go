// An untyped constant shifted by a variable takes its type from the context.
package main

func main() {
	var s uint = 33
	var a int32 = 1 << s
	var b int64 = 1 << s
	c := 1 << s
	var d = uint8(1<<(s-26)) + 1<<(s-25)
	var e int = 1.0 << s
	println(a, b, c, d, e, 1<<s == a, 1<<s == b)
}
