package fuzz

// Converted code has no coverage counters, as in Go without -fuzz.
//
//gosharp:replace
func coverage() []byte { return nil }
