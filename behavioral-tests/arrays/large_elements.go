// Elements and variables may be larger than 64 KB.
package main

import "fmt"

type page struct {
	name string
	data [100_000]byte
}

var table [1 << 20]int32

func main() {
	pages := make([]page, 2)
	pages[1].data[99_999] = 7
	pages = append(pages, pages[1])
	pages[1].name = "second"
	table[len(table)-1] = 5
	fmt.Println(pages[2].data[99_999], pages[1] == pages[2], table[1<<20-1])
}
