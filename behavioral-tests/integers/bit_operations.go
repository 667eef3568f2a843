// The wide operations of math/bits.
package main

import (
	"fmt"
	"math/bits"
)

func main() {
	var x uint64 = 0x00F0_0000_0000_1200
	fmt.Println(bits.LeadingZeros64(x), bits.TrailingZeros64(x), bits.OnesCount64(x), bits.Len(0), bits.RotateLeft64(x, -12))
	fmt.Println(bits.Mul64(x, x))
	fmt.Println(bits.Add64(1<<63, 1<<63, 1))
	fmt.Println(bits.Div64(1, 0, 3))
}
