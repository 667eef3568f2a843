// Appending to a field or an element, or reslicing it, leaves earlier copies of the slice as they were.
package main

type buffer []byte

type log struct {
	text  buffer
	lines [][]int
}

func (b *buffer) add(text string) { *b = append(*b, text...) }

func main() {
	l := &log{lines: make([][]int, 2)}
	l.text.add("ab")
	before := l.text
	l.text = append(l.text, l.text...)
	l.text = append(l.text, l.text[0])
	l.text = append(l.text, l.text...)
	println(string(before), len(before), string(l.text), cap(l.text))
	for i := range 5 {
		l.lines[i%2] = append(l.lines[i%2], i)
	}
	l.lines[0] = append(l.lines[1], 9)
	println(len(l.lines[0]), cap(l.lines[0]), l.lines[0][2], len(l.lines[1]))
	l.text = l.text[2:]
	l.text = l.text[1:4]
	println(string(l.text), cap(l.text), string(before))
	var none log
	none.text = none.text[:0]
	none.text.add("")
	println(none.text == nil, "<"+string(before)+">"+"")
}
