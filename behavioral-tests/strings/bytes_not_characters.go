// A string is indexed, sliced and compared by its bytes.
package main

func main() {
	s := "héllo, 世界"
	println(len(s), s[1], s[2], s[:1], s[8:], s[3:6], len(s[1:2]), s[len(s):] == "")
	a, b := "\uffff", "\U00010000"
	println(a < b, s > "hz", s[:1] < s, s+"!" == "héllo, 世界!")
	s += s[:1]
	println(s)
}
