// The built-in println has its own format for floats and complex numbers.
package main

func main() {
	zero := 0.0
	println(1.5, -0.25, 1e100, float32(0.1), zero, -zero)
	println(1/zero, -1/zero, zero/zero, complex(1, -2))
}
