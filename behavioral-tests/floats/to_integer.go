// A float converts to an integer by truncation, and out of range as gc does on amd64.
package main

import (
	"fmt"
	"math"
)

func main() {
	for _, f := range []float64{2.9, -2.9, 300.5, 3e9, 1e19, -1e19, math.Inf(1), math.NaN()} {
		fmt.Println(f, int64(f), int32(f), uint8(f), uint32(f), uint64(f))
	}
}
