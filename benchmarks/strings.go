// Building, splitting, searching and converting text.
package main

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

func record(n int) string {
	var line strings.Builder
	for field := range 8 {
		line.WriteString("größe" + strconv.Itoa(field) + "=")
		line.WriteString(strconv.Itoa(n * field))
		line.WriteByte(';')
	}
	return line.String()
}

func main() {
	total := 0
	for n := range 700_000 {
		line := record(n)
		for _, field := range strings.Split(line, ";") {
			if _, text, found := strings.Cut(field, "="); found {
				value, _ := strconv.Atoi(text)
				total += value % 10
			}
		}
		for _, r := range line {
			if unicode.IsDigit(r) {
				total++
			}
		}
		total += len(strings.ReplaceAll(line, "=1", "=one"))
	}
	fmt.Println(total)
}
