package left

func Point() struct{ X, Y int } { return struct{ X, Y int }{1, 2} }

var Sizer interface{ Size() int }
