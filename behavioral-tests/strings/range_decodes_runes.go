// A range decodes UTF-8, and gives U+FFFD for each bad byte.
package main

func main() {
	for i, r := range "aé世😀\xff\xe4\xb8z\xed\xa0\x80\xc0\x80" {
		println(i, r)
	}
	n := 0
	for range "日本語" {
		n++
	}
	println(n)
}
