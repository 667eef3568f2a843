// Complex division by zero or by infinity does not panic.
package main

import (
	"fmt"
	"math"
)

func main() {
	var zero complex128
	inf := complex(math.Inf(1), 0)
	fmt.Println((1+1i)/zero, zero/zero, (1+1i)/inf, inf/(1+1i), complex(1e300, 1e300)/(zero+complex(1e300, 1e300)))
}
