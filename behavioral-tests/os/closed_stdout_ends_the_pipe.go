package main

import (
	"io"
	"os"
	"os/exec"
)

func main() {
	if len(os.Args) > 1 {
		os.Stdout.WriteString("from the child")
		os.Stdout.Close()
		io.Copy(io.Discard, os.Stdin)
		return
	}
	self, _ := os.Executable()
	child := exec.Command(self, "child")
	input, _ := child.StdinPipe()
	output, _ := child.StdoutPipe()
	if err := child.Start(); err != nil {
		panic(err)
	}
	text, _ := io.ReadAll(output)
	println(string(text))
	input.Close()
	println(child.Wait() == nil)
}
