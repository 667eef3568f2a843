package constanttime

import "unsafe"

// Go's compiler supplies this one. A bool is a byte that holds 0 or 1, so reading it takes no branch.
//
//gosharp:replace
func boolToUint8(b bool) uint8 { return *(*uint8)(unsafe.Pointer(&b)) }
