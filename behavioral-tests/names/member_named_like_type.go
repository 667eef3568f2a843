// A field or method may have its type's name, and a constant or type that of a method.
package main

import (
	"fmt"
	"time"
)

type Node struct{ Node *Node }

type Size int

type Clock struct{}

const Tick = 5

func (s Size) Size() Size { return s * 2 }

func (Clock) Tick() int { return Tick }

func (Clock) Size() Size { return Size(1).Size() }

func main() {
	t := time.Unix(100, 0).UTC().Add(time.Second)
	fmt.Println(Node{&Node{}}.Node.Node == nil, Clock{}.Tick(), Clock{}.Size(), t.Second(), t.Month() == time.Month(1))
}
