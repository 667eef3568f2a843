// Every spelling of a literal has its value.
package main

func main() {
	println(0b1011, 0o17, 017, 0xFF, 1_000_000, int(1e3), int(0x1p4))
	println('a', '\n', '\x7f', '\377', '\u00e9', '\U0001F600', '\'', '世')
	println("tab\t\"quoted\" \\ {braces} $x \u2028 \101", `raw\n"text"
second line`, len("\a\b\f\r\v\x00"))
}
