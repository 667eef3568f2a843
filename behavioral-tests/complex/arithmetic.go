// Complex numbers have operators, parts and two sizes.
package main

import (
	"fmt"
	"math/cmplx"
)

type phase complex64

func main() {
	a, b := complex(1, 2), 3-4i
	fmt.Println(a+b, a-b, a*b, a/b, -a, a == b, real(a), imag(b), cmplx.Abs(b))
	p := phase(a)
	p *= p
	p++
	fmt.Printf("%v %T %T %.2f\n", p, p, real(p), complex128(p))
}
