// An unexported method belongs to its package, and is still promoted outside it.
package main

import "example.com/sealed/token"

type forged struct{}

func (forged) kind() string { return "forged" }

type wrapped struct{ token.Word }

func (wrapped) kind() string { return "wrapped" }

func main() {
	_, ok := any(forged{}).(token.Token)
	println(ok, token.Kind(wrapped{}), wrapped{}.kind(), token.Hidden().Text)
}
