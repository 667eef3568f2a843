package abi

import (
	"internal/descriptor"
	"unsafe"
)

// The operations here are the part of a Value that reflect and reflectlite share.
// A direct value is a pointer, a map, a channel or a function. The last three take one word in memory, not two.

// LoadDirect reads a direct value.
func (t *Type) LoadDirect(place unsafe.Pointer) unsafe.Pointer {
	if t.Kind_ == Pointer || t.Kind_ == UnsafePointer {
		return *(*unsafe.Pointer)(place)
	}
	return descriptor.LoadReference(place)
}

// Direct gives a direct value, from a Value's pointer.
func (t *Type) Direct(p unsafe.Pointer, isIndirect bool) unsafe.Pointer {
	if isIndirect {
		return t.LoadDirect(p)
	}
	return p
}

// Store writes what a Value's pointer stands for.
func (t *Type) Store(target, p unsafe.Pointer, isIndirect bool) {
	switch {
	case isIndirect:
		descriptor.Move(t.Handle(), target, p)
	case t.Kind_ == Pointer || t.Kind_ == UnsafePointer:
		*(*unsafe.Pointer)(target) = p
	case t.Kind_ == Interface:
		// Only the nil interface is ever held without a place.
		*(*any)(target) = nil
	default:
		descriptor.StoreReference(target, p)
	}
}

// IsNil tells whether what a Value's pointer stands for is nil. Its kind must have a nil.
func (t *Type) IsNil(p unsafe.Pointer, isIndirect bool) bool {
	switch {
	case !isIndirect:
		return p == nil
	case t.Kind_ == Interface:
		return *(*any)(p) == nil
	}
	return descriptor.LoadReference(p) == nil
}

// Pack puts what a Value's pointer stands for into an interface.
func (t *Type) Pack(p unsafe.Pointer, isIndirect, canChange bool) any {
	if isIndirect {
		return descriptor.Pack(t.Handle(), p, canChange)
	}
	return descriptor.PackDirect(t.Handle(), p)
}

// Swapper gives a function that swaps two elements of the slice at place, as it is now.
func (t *Type) Swapper(place unsafe.Pointer) func(i, j int) {
	slice := *(*[]byte)(place)
	element, first, length := t.Elem().Handle(), unsafe.Pointer(unsafe.SliceData(slice)), uint(len(slice))
	return func(i, j int) {
		if uint(i) >= length || uint(j) >= length {
			panic("reflect: slice index out of range")
		}
		descriptor.Swap(element, descriptor.ElementAt(element, first, i), descriptor.ElementAt(element, first, j))
	}
}
