// Deferred calls that are statements of the function's own body, with returns and panics between them.
package main

import "fmt"

func note(text string) { fmt.Print(text, " ") }

func rescue(result *string) {
	if cause := recover(); cause != nil {
		*result = fmt.Sprint("recovered ", cause)
	}
}

func steps(stop int) (result string) {
	if stop == 0 {
		return "before any"
	}
	defer rescue(&result)
	if stop == 1 {
		panic("after one")
	}
	word := "early"
	defer note(word)
	word = "late"
	if stop == 2 {
		return "after two"
	}
	defer func() {
		note(word)
		if stop >= 4 {
			panic("in the last")
		}
	}()
	if stop == 5 {
		panic("replaced")
	}
	return "at the end"
}

// A call that returns as usual, while another panic is passing, has nothing to recover.
func during() {
	defer func() { fmt.Println(recover()) }()
	defer func() { fmt.Println(steps(3)) }()
	panic("outer")
}

func main() {
	for stop := range 6 {
		fmt.Println(steps(stop))
	}
	during()
}
