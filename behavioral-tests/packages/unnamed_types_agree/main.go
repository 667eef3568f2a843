// An unnamed type is the same in every package, unless it has unexported names.
package main

import "example.com/unnamed/shapes"

type unit struct{}

func (unit) Area() int { return 1 }

func main() {
	var p struct{ X, Y int } = shapes.Origin()
	shapes.Move(&p)
	all := []struct{ X, Y int }{p}
	_, same := shapes.Boxed().(struct{ X, Y int })
	_, private := shapes.Private().(struct{ x int })
	println(p.X, shapes.Sum(all), same, private, shapes.Measure([]interface{ Area() int }{unit{}}))
}
