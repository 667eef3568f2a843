// Two packages that do not know each other have the same unnamed types, and values pass between them.
package main

import (
	"fmt"

	"example.com/m/left"
	"example.com/m/right"
)

type size int

func (s size) Size() int { return int(s) }

func main() {
	p := left.Point()
	left.Sizer, right.Origin = size(3), p
	right.Origin.X++
	options := &right.Options{Sizer: left.Sizer, Corner: p}
	defer options.Reset()
	corner := &options.Corner
	corner.X += options.Sizer.Size()
	var mover right.Mover = options
	move, sum := mover.Move, right.Sum
	fmt.Println(mover.Move(p))
	fmt.Println(move(sum(p, right.Sum(p, right.Origin))))
	fmt.Println((*right.Options).Move(options, p))
	fmt.Println(right.With(p, &right.Origin))

	path, pair := append(right.Path{p}, *corner), right.Pair{p}
	pair[1] = path[1]
	box := right.Box[struct{ X, Y int }]{Items: map[struct{ X, Y int }]struct{ X, Y int }{p: p}}
	for _, step := range path {
		box.Items[step] = pair[1]
	}
	points := make(chan struct{ X, Y int })
	go right.Send(points)
	fmt.Printf("%v %v %v %v %T\n", path, pair, box, <-points == right.Origin, right.Origin)
}
