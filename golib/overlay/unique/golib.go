package unique

// The offsets in a cloneSeq are of Go's layout, so golib finds the strings.
//
//gosharp:replace
func clone[T comparable](value T, _ *cloneSeq) T { return cloneStrings(value) }

//gosharp:bind Aliasing.CloneStrings
func cloneStrings[T any](value T) T
