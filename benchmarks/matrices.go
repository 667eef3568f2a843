// Products of slices of slices.
package main

import "fmt"

func square(n int, cell func(i, j int) float64) [][]float64 {
	rows := make([][]float64, n)
	for i := range rows {
		rows[i] = make([]float64, n)
		for j := range rows[i] {
			rows[i][j] = cell(i, j)
		}
	}
	return rows
}

func product(a, b [][]float64) [][]float64 {
	n := len(a)
	c := square(n, func(int, int) float64 { return 0 })
	for i := 0; i < n; i++ {
		for j := 0; j < n; j++ {
			sum := 0.0
			for k := 0; k < n; k++ {
				sum += a[i][k] * b[k][j]
			}
			c[i][j] = sum
		}
	}
	return c
}

func main() {
	a := square(200, func(i, j int) float64 { return float64((i+j)%7) / 600 })
	b := square(200, func(i, j int) float64 { return float64(i - j) })
	for range 100 {
		b = product(a, b)
	}
	fmt.Printf("%.6g\n", b[3][5])
}
