// float32 arithmetic rounds at each step.
package main

import (
	"fmt"
	"math"
)

func main() {
	var a, b float32 = 16777216, 1
	var big uint64 = 1<<64 - 1
	tenth := float32(0.1)
	fmt.Println(a+b+b, float64(a)+1, float64(tenth), tenth*tenth, float32(big), float64(big))
	fmt.Println(math.Float32bits(tenth), math.MaxFloat32, math.SmallestNonzeroFloat64)
}
