package alias

//gosharp:replace
//gosharp:bind Aliasing.Overlap
//go:noescape
func AnyOverlap(x, y []byte) bool
