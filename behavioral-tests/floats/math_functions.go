// The math package gives Go's results.
package main

import (
	"fmt"
	"math"
)

func main() {
	x := 2.5
	fmt.Println(math.Sqrt(x), math.Floor(-x), math.Ceil(x), math.Trunc(-x), math.Round(x), math.RoundToEven(x))
	fmt.Printf("%.12f %.12f %.12f %v %v\n", math.Sin(x), math.Exp(x), math.Log(x), math.Pow(x, 3), math.Mod(-7, x))
}
