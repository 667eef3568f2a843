// Maps with integer, string and struct keys.
package main

import (
	"fmt"
	"strconv"
)

type cell struct{ x, y int }

func main() {
	words := make([]string, 5000)
	for i := range words {
		words[i] = "word" + strconv.Itoa(i*i)
	}
	total := 0
	for round := range 40 {
		squares, counts, grid := map[int]int{}, map[string]int{}, map[cell]bool{}
		for i := range 200_000 {
			squares[i*7919%100_003] += i
			counts[words[(i+round)%len(words)]]++
			if at := (cell{i % 300, i % 299}); grid[at] {
				delete(grid, at)
			} else {
				grid[at] = true
			}
		}
		for key, value := range squares {
			total += key ^ value
		}
		total += len(counts) + len(grid)
	}
	fmt.Println(total)
}
