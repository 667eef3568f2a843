package right

type point = struct{ X, Y int }

var Origin point

type Options struct {
	Sizer  interface{ Size() int }
	Corner point
}

type Path []point

type Pair [2]point

type Mover interface{ Move(point) (point, bool) }

type Box[T any] struct{ Items map[point]T }

func (o *Options) Move(p point) (point, bool) { return point{p.X + o.Corner.X, p.Y}, o.Sizer != nil }

func (o *Options) Reset() point { return o.Corner }

func Sum(points ...point) (sum point) {
	for _, p := range points {
		sum.X += p.X
	}
	return sum
}

func With[T any](value T, p *point) (T, point) { return value, *p }

func Send(to chan point) { to <- Origin }
