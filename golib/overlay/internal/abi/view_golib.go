package abi

import (
	"internal/descriptor"
	"unsafe"
)

// A Type is a view of one of golib's descriptors, built on first use. Sizes and offsets in it are Go's,
// so they serve for answers but not for addressing. GCData holds the descriptor's handle.

//gosharp:replace
func TypeOf(a any) *Type {
	if a == nil {
		return nil
	}
	return View(descriptor.Of(a))
}

//gosharp:replace
func TypeFor[T any]() *Type { return View(descriptor.For[T]()) }

// Handle gives the descriptor behind a view.
func (t *Type) Handle() descriptor.Type { return unsafe.Pointer(t.GCData) }

// View gives the view of a descriptor.
func View(handle descriptor.Type) *Type {
	if view := descriptor.View(handle); view != nil {
		return (*Type)(view)
	}
	return build(handle)
}

func build(handle descriptor.Type) (t *Type) {
	descriptor.BuildViews(func() { t = draft(handle) })
	return t
}

// signature is the view of a function type.
type signature struct {
	FuncType
	types []*Type
}

//gosharp:replace
func (t *FuncType) InSlice() []*Type {
	return (*signature)(unsafe.Pointer(t)).types[:t.InCount:t.InCount]
}

//gosharp:replace
func (t *FuncType) OutSlice() []*Type { return (*signature)(unsafe.Pointer(t)).types[t.InCount:] }

// draft builds the views of a type and of all its parts. The types of methods are left for later.
func draft(handle descriptor.Type) *Type {
	if view := descriptor.Draft(handle); view != nil {
		return (*Type)(view)
	}
	t := outline(handle)
	switch t.Kind_ {
	case Array:
		return draftArray(t)
	case Chan:
		view := &ChanType{Type: t, Dir: ChanDir(descriptor.Direction(handle))}
		return withElement(&view.Type, &view.Elem)
	case Func:
		return draftFunc(t)
	case Interface:
		return draftInterface(t)
	case Map:
		return draftMap(t)
	case Pointer:
		view := &PtrType{Type: t}
		return withElement(&view.Type, &view.Elem)
	case Slice:
		view := &SliceType{Type: t}
		return withElement(&view.Type, &view.Elem)
	case Struct:
		return draftStruct(t)
	}
	return announce(new(t))
}

func outline(handle descriptor.Type) Type {
	id, kind, size, pointerBytes, align, isComparable := descriptor.Outline(handle)
	text, isNamed, isExported := descriptor.Naming(handle)
	t := Type{
		Size_:       size,
		PtrBytes:    pointerBytes,
		Hash:        uint32(id),
		Align_:      align,
		FieldAlign_: align,
		Kind_:       Kind(kind),
		GCData:      (*byte)(handle),
		Str:         NameOff(Register(unsafe.Pointer(NewName(text, "", isExported, false).Bytes))),
	}
	if isNamed {
		t.TFlag |= TFlagNamed
	}
	switch t.Kind_ {
	case Chan, Func, Map, Pointer, UnsafePointer:
		t.TFlag |= TFlagDirectIface
	}
	if isComparable {
		t.Equal = func(a, b unsafe.Pointer) bool { return descriptor.Equal(handle, a, b) }
	}
	return t
}

// announce lets the parts of a type lead back to it.
func announce(t *Type) *Type {
	descriptor.SetDraft(t.Handle(), unsafe.Pointer(t))
	return t
}

func withElement(t *Type, element **Type) *Type {
	announce(t)
	*element = draft(descriptor.Element(t.Handle()))
	return t
}

func draftArray(t Type) *Type {
	view := &ArrayType{Type: t, Len: uintptr(descriptor.Length(t.Handle()))}
	withElement(&view.Type, &view.Elem)
	view.Slice = draft(descriptor.SliceOf(view.Elem.Handle()))
	return &view.Type
}

func draftMap(t Type) *Type {
	key := descriptor.Key(t.Handle())
	view := &MapType{Type: t, Hasher: func(p unsafe.Pointer, seed uintptr) uintptr { return descriptor.Hash(key, p, seed) }}
	withElement(&view.Type, &view.Elem)
	view.Key = draft(key)
	return &view.Type
}

func draftFunc(t Type) *Type {
	types, parameters, isVariadic := descriptor.Signature(t.Handle())
	view := &signature{FuncType{t, uint16(parameters), uint16(len(types) - parameters)}, make([]*Type, len(types))}
	if isVariadic {
		view.OutCount |= 1 << 15
	}
	announce(&view.Type)
	for i, part := range types {
		view.types[i] = draft(part)
	}
	return &view.Type
}

func draftInterface(t Type) *Type {
	view := &InterfaceType{Type: t, Methods: make([]Imethod, descriptor.MethodCount(t.Handle()))}
	for i := range view.Methods {
		view.Methods[i].Name, view.Methods[i].Typ = method(t.Handle(), i)
	}
	return announce(&view.Type)
}

func draftStruct(t Type) *Type {
	view := &StructType{Type: t, Fields: make([]StructField, descriptor.FieldCount(t.Handle()))}
	announce(&view.Type)
	for i := range view.Fields {
		name, path, tag, isEmbedded, typ, offset := descriptor.Field(t.Handle(), i)
		view.Fields[i] = StructField{NewName(name, tag, path == "", isEmbedded), draft(typ), offset}
		if path != "" && view.PkgPath.Bytes == nil {
			view.PkgPath = NewName(path, "", false, false)
		}
	}
	return &view.Type
}
