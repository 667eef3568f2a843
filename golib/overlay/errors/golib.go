package errors

import "internal/reflectlite"

// Go's builds a descriptor at the start of every program.
//
//gosharp:replace
var errorType = reflectlite.TypeFor[error]()
