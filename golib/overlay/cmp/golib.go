package cmp

//gosharp:replace
//gosharp:bind Generic.IsNaN
func isNaN[T Ordered](x T) bool
