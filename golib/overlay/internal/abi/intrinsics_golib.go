package abi

import (
	"internal/descriptor"
	"unsafe"
)

//gosharp:replace
func NoEscape(p unsafe.Pointer) unsafe.Pointer { return p }

//gosharp:replace
func EscapeNonString[T any](v T) {}

//gosharp:replace
func EscapeToResultNonString[T any](v T) T { return v }

//gosharp:replace
func FuncPCABI0(f any) uintptr { return FuncPCABIInternal(f) }

//gosharp:replace
func FuncPCABIInternal(f any) uintptr { return descriptor.Entry(descriptor.Unpack(f)) }
