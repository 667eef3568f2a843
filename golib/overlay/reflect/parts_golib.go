package reflect

// The methods that address a part of a value, which they must do in the CLR's layout.

import (
	"internal/abi"
	"internal/descriptor"
	"internal/unsafeheader"
	"unsafe"
)

//gosharp:replace
func (v Value) Field(i int) Value {
	if v.kind() != Struct {
		panic(&ValueError{"reflect.Value.Field", v.kind()})
	}
	fields := (*abi.StructType)(unsafe.Pointer(v.typ_)).Fields
	if uint(i) >= uint(len(fields)) {
		panic("reflect: Field index out of range")
	}
	name, typ := fields[i].Name, fields[i].Typ
	inherited := v.flag & (flagStickyRO | flagAddr)
	switch {
	case name.IsExported():
	case name.IsEmbedded():
		inherited |= flagEmbedRO
	default:
		inherited |= flagStickyRO
	}
	return part(typ, descriptor.FieldAt(v.typ_.Handle(), v.ptr, i), inherited)
}

//gosharp:replace
func (v Value) Index(i int) Value {
	switch v.kind() {
	case Slice:
		slice := (*unsafeheader.Slice)(v.ptr)
		if uint(i) >= uint(slice.Len) {
			panic("reflect: slice index out of range")
		}
		return element((*abi.SliceType)(unsafe.Pointer(v.typ_)).Elem, slice.Data, i, v.ro()|flagAddr)
	case Array:
		array := (*abi.ArrayType)(unsafe.Pointer(v.typ_))
		if uint(i) >= uint(array.Len) {
			panic("reflect: array index out of range")
		}
		return element(array.Elem, v.ptr, i, v.ro()|v.flag&flagAddr)
	case String:
		text := (*unsafeheader.String)(v.ptr)
		if uint(i) >= uint(text.Len) {
			panic("reflect: string index out of range")
		}
		return element(abi.TypeFor[byte](), text.Data, i, v.ro())
	}
	panic(&ValueError{"reflect.Value.Index", v.kind()})
}

func element(t *abi.Type, first unsafe.Pointer, i int, inherited flag) Value {
	return part(t, descriptor.ElementAt(t.Handle(), first, i), inherited)
}

func part(t *abi.Type, place unsafe.Pointer, inherited flag) Value {
	return Value{t, place, inherited | flagIndir | flag(t.Kind())}
}

//gosharp:replace
func (v Value) Slice(i, j int) Value {
	if v.kind() != String {
		typ, first, capacity := v.sliceable("reflect.Value.Slice")
		return v.cut("reflect.Value.Slice", typ, first, i, j, capacity, capacity)
	}
	text := *(*string)(v.ptr)
	if i < 0 || i > j || j > len(text) {
		panic("reflect.Value.Slice: string slice index out of bounds")
	}
	return Value{v.typ_, unsafe.Pointer(new(text[i:j])), v.flag}
}

//gosharp:replace
func (v Value) Slice3(i, j, k int) Value {
	typ, first, capacity := v.sliceable("reflect.Value.Slice3")
	return v.cut("reflect.Value.Slice3", typ, first, i, j, k, capacity)
}

// sliceable gives the type of v's slices, and the memory that they may cover.
func (v Value) sliceable(caller string) (typ *abi.Type, first unsafe.Pointer, capacity int) {
	switch {
	case v.kind() == Slice:
		return v.typ_, v.data(caller), v.Cap()
	case v.kind() != Array:
		panic(&ValueError{caller, v.kind()})
	case !v.CanAddr():
		panic(caller + ": slice of unaddressable array")
	}
	return v.typ_.ArrayType().Slice, v.ptr, v.Len()
}

func (v Value) cut(caller string, typ *abi.Type, first unsafe.Pointer, low, high, limit, capacity int) Value {
	if low < 0 || low > high || high > limit || limit > capacity {
		panic(caller + ": slice index out of bounds")
	}
	// Go never lets an empty slice point past its array.
	if low < limit {
		first = descriptor.ElementAt(typ.Elem().Handle(), first, low)
	}
	return part(typ, unsafe.Pointer(&unsafeheader.Slice{Data: first, Len: high - low, Cap: limit - low}), v.ro())
}

//gosharp:replace
func Swapper(slice any) func(i, j int) {
	v := ValueOf(slice)
	if v.kind() != Slice {
		panic(&ValueError{"Swapper", v.kind()})
	}
	return v.typ_.Swapper(v.ptr)
}
