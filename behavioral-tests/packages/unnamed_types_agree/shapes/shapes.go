package shapes

func Origin() struct{ X, Y int } { return struct{ X, Y int }{1, 2} }

func Move(p *struct{ X, Y int }) { p.X += 10 }

func Sum(all []struct{ X, Y int }) int { return all[0].X + all[0].Y }

func Boxed() any { return Origin() }

func Private() any { return struct{ x int }{} }

func Measure(all []interface{ Area() int }) int { return all[0].Area() }
