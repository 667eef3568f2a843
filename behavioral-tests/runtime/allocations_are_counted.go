package main

import "testing"

var (
	bytes    []byte
	pointers [3]*[40]int
)

func main() {
	println(int(testing.AllocsPerRun(1000, func() {})))
	println(int(testing.AllocsPerRun(1000, func() { bytes = make([]byte, 300) })))
	println(int(testing.AllocsPerRun(1000, func() {
		for i := range pointers {
			pointers[i] = new([40]int)
		}
	})))
}
