// println separates its operands and print does not.
package main

func main() {
	print("a", 1, true, "\n")
	println("a", 1, true, 'x', int8(-8), uint64(1<<63), uintptr(9))
	println()
}
