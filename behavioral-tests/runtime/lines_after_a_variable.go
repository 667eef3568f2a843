// A call has its own line when its first operand is the variable of the statement before.
package main

import (
	"fmt"
	"runtime"
)

func four() int { return 4 }

func show(n int) int {
	_, _, line, _ := runtime.Caller(1)
	fmt.Println(line)
	return n
}

func main() {
	x := four()
	y := show(x)
	show(y)
}
