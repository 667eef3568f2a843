// The strings and strconv packages work on bytes and runes.
package main

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

func main() {
	var b strings.Builder
	for i, word := range strings.Fields(" größe  of\tthings ") {
		b.WriteString(strconv.Itoa(i) + strings.ToUpper(word))
		b.WriteRune('·')
	}
	s := b.String()
	fmt.Println(s, strings.Index(s, "OF"), strings.Split(s, "·"), utf8.RuneCountInString(s), strconv.QuoteToASCII(s))
	fmt.Println(strconv.ParseInt("-129", 10, 8))
}
