package slices

//gosharp:replace
//gosharp:bind Aliasing.Overlap
//go:noescape
func overlaps[E any](a, b []E) bool
