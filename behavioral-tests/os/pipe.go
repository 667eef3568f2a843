// A read from a pipe waits for another goroutine's write.
package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	r, w, err := os.Pipe()
	if err != nil {
		panic(err)
	}
	go func() {
		defer w.Close()
		for i := range 3 {
			fmt.Fprintln(w, "line", i)
		}
	}()
	for lines := bufio.NewScanner(r); lines.Scan(); {
		fmt.Println(lines.Text())
	}
}
