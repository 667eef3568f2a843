// A deferred method recovers, through an interface, a method value or an embedding.
package main

import "fmt"

type guard struct{ name string }

func (g guard) rescue() { fmt.Println(g.name, recover()) }

type outer struct{ guard }

func main() {
	var i interface{ rescue() } = &outer{guard{"interface"}}
	bound := guard{"value"}.rescue
	func() { defer guard{"direct"}.rescue(); panic(1) }()
	func() { defer i.rescue(); panic(2) }()
	func() { defer bound(); panic(3) }()
}
