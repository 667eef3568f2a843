// len and an index-only range do not follow a nil array pointer.
package main

import "fmt"

func main() {
	var p *[3]int
	const n = len(p)
	for i := range p {
		fmt.Print(i, " ")
	}
	fmt.Println(n, cap(p), len([...]string{7: "x"}))
}
