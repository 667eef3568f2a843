package reflect

// Types that are built at run time. golib keeps one descriptor for each structure, so each equals its static twin.

import (
	"internal/abi"
	"internal/descriptor"
)

func built(handle descriptor.Type) Type { return toRType(abi.View(handle)) }

func handles(types []*abi.Type) []descriptor.Type {
	list := make([]descriptor.Type, len(types))
	for i, t := range types {
		list[i] = t.Handle()
	}
	return list
}

func handlesOf(types []Type) []descriptor.Type {
	views := make([]*abi.Type, len(types))
	for i, t := range types {
		views[i] = t.common()
	}
	return handles(views)
}

//gosharp:replace
func (t *rtype) ptrTo() *abi.Type { return abi.View(descriptor.PointerTo(t.t.Handle())) }

//gosharp:replace
func SliceOf(t Type) Type { return built(descriptor.SliceOf(t.common().Handle())) }

//gosharp:replace
func ArrayOf(length int, elem Type) Type {
	switch {
	case length < 0:
		panic("reflect: negative length passed to ArrayOf")
	case elem.Size() > 0 && uintptr(length) > ^uintptr(0)/elem.Size():
		panic("reflect.ArrayOf: array size would exceed virtual address space")
	}
	return built(descriptor.ArrayOf(elem.common().Handle(), length))
}

//gosharp:replace
func MapOf(key, elem Type) Type {
	if !key.Comparable() {
		panic("reflect.MapOf: invalid key type " + key.String())
	}
	return built(descriptor.MapOf(key.common().Handle(), elem.common().Handle()))
}

//gosharp:replace
func ChanOf(dir ChanDir, t Type) Type {
	switch {
	case t.Size() >= 1<<16:
		panic("reflect.ChanOf: element size too large")
	case dir < RecvDir || dir > BothDir:
		panic("reflect.ChanOf: invalid dir")
	}
	return built(descriptor.ChanOf(t.common().Handle(), int(dir)))
}

//gosharp:replace
func FuncOf(in, out []Type, variadic bool) Type {
	switch {
	case variadic && (len(in) == 0 || in[len(in)-1].Kind() != Slice):
		panic("reflect.FuncOf: last arg of variadic func must be slice")
	case len(in)+len(out) > 128:
		panic("reflect.FuncOf: too many arguments")
	}
	return built(descriptor.FuncOf(handlesOf(in), handlesOf(out), variadic))
}
