// A count that a constant masks needs no check if the mask is below the width, and needs one otherwise.
package main

import "fmt"

type count uint8

func main() {
	for _, n := range []int{-1, 0, 7, 9, 31, 40, 70} {
		small, word, wide := int8(-77), uint32(0xdeadbeef), int64(-1234567890123)
		fmt.Println(small>>(n&7), small<<(n&7), small<<(n&15), word>>(31&uint64(n)), word>>(n&63), wide<<(count(n)&63))
		word <<= n & 31
		wide >>= uint(n) & 127
		fmt.Println(word, wide)
	}
}
