// NaN is unordered, and zero has a sign.
package main

import (
	"fmt"
	"math"
)

func main() {
	nan, other, zero := math.NaN(), math.NaN(), 0.0
	fmt.Println(nan == other, nan != other, nan < 1, !(nan >= 1), min(nan, 1), max(1, nan))
	fmt.Println(-zero, -zero == zero, 1/-zero, min(zero, -zero), max(-zero, zero), 0-zero)
}
