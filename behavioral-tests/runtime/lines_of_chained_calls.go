// A call that asks for its line gets that of its parenthesis, not that of the statement's start.
package main

import (
	"fmt"
	"runtime"
)

type chain struct{ lines []int }

func line(skip int) int {
	_, _, line, _ := runtime.Caller(skip + 1)
	return line
}

func (c *chain) mark() *chain {
	c.lines = append(c.lines, line(1))
	return c
}

func (c *chain) same() *chain { return c }

func (c *chain) marker() interface{ mark() *chain } { return c }

func pair() (int, int) {
	return line(0),
		line(0)
}

func main() {
	c := new(chain).
		mark().
		same().
		mark()
	c.mark().
		marker().
		mark()
	if len(c.lines) > 0 &&
		c.mark() != nil {
		fmt.Println(c.lines, []int{
			line(0),
			line(0),
		})
	}
	fmt.Println(pair())
}
