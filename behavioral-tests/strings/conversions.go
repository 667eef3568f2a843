// Conversions between strings, bytes and runes copy.
package main

type word []byte

func main() {
	s := "añb"
	b := []byte(s)
	b[0] = 'X'
	t := string(b)
	b[0] = 'Y'
	r := []rune(s + "\xff")
	println(s, t, string(word(s)), len(r), r[1], r[3], string(r))
	for _, c := range []rune{65, 0x4e16, -1, 0xd800, 0x110000} {
		print(string(c), len(string(c)), " ")
	}
	b = append(b, "é!"...)
	println(copy(b, "zz"), string(b), []byte("") == nil)
}
