// A program can start its own executable, and read the child's output and exit code.
package main

import (
	"fmt"
	"os"
	"os/exec"
)

func main() {
	if len(os.Args) > 1 {
		fmt.Printf("child got %q\n", os.Args[1:])
		os.Exit(7)
	}
	self, err := os.Executable()
	if err != nil {
		panic(err)
	}
	out, err := exec.Command(self, "two words", "").Output()
	fmt.Print(string(out), err, "\n")
}
