package slices

//gosharp:replace
//gosharp:bind Aliasing.Overlap
func overlaps[E any](a, b []E) bool
