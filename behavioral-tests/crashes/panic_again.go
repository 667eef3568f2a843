// Panicking again with the recovered value is reported once.
package main

import "fmt"

func main() { defer func() { panic(recover()) }(); panic(fmt.Errorf("code %d", 7)) }
