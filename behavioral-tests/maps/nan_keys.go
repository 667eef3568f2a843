// Each NaN is a new key that only clear removes, and the two zeros are one key.
package main

import (
	"fmt"
	"math"
)

func main() {
	m := map[float64]int{}
	nan, zero := math.NaN(), 0.0
	m[nan], m[nan], m[zero], m[-zero] = 1, 2, 3, 4
	delete(m, nan)
	_, found := m[nan]
	sum := 0
	for _, v := range m {
		sum += v
	}
	fmt.Println(len(m), found, m[0], sum)
	clear(m)
	fmt.Println(len(m))
}
