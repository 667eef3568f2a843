// An int constant or case may need 64 bits.
package main

const big int = 1 << 40

func name(n int) string {
	switch n {
	case big:
		return "big"
	case -1 << 63:
		return "least"
	case 1<<63 - 1:
		return "greatest"
	case 0:
		return "zero"
	}
	return "other"
}

func main() {
	var u uint = 1<<64 - 1
	n := 5_000_000_000
	println(u, n+big, uintptr(1<<48), name(1<<40), name(-1<<63), name(1<<63-1), name(1<<32))
}
