// An uncaught error is printed by its Error method.
package main

type failure struct{}

func (failure) Error() string { return "first line\nsecond line" }

func main() { panic(failure{}) }
