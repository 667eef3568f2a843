// gc reads most variables after a statement's calls, but not those in a slice's bound, a map literal or a string's copy.
package main

import "fmt"

type lexer struct {
	source string
	offset int
}

func (l *lexer) skip() int {
	l.offset += 2
	return l.offset
}

func (l *lexer) restart() int {
	l.source = "other text"
	return l.skip()
}

func main() {
	l := &lexer{source: "abcdefghijklmnopqrstuvwxyz", offset: 1}
	fmt.Println(l.source[l.offset-1 : l.skip()])
	letters := []byte(l.source)
	fmt.Printf("%s\n", letters[l.offset:l.offset+1:l.skip()])

	start := 0
	advance := func() int { start++; return 4 }
	fmt.Println(l.source[start:advance()], l.source[start+0:advance()])

	fmt.Println(map[string]int{"before": l.offset, "call": l.skip(), "after": l.offset})
	fmt.Println(map[int]int{l.offset: l.skip()}, map[int]int{0: l.offset}, l.skip())
	fmt.Println(len(first([]rune(l.source), l.restart())), l.source[l.offset-13:])
}

func first(runes []rune, _ int) []rune { return runes }
