package alias

//gosharp:replace
//gosharp:bind Aliasing.Overlap
func AnyOverlap(x, y []byte) bool
