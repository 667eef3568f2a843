package reflect

// The parts of Value that depend on how interfaces, maps, channels and functions are represented.

import (
	"internal/abi"
	"internal/descriptor"
	"unsafe"
)

// zeroVal is longer than Go's, as a value may be several times larger in the CLR's layout.
//
//gosharp:replace
var zeroVal [8 * abi.ZeroValSize]byte

// Only a fast path still reads one of these. They match no type, so that a program that does not reflect builds no views as it starts.
var (
	//gosharp:replace
	bytesType = new(abi.Type)
	//gosharp:replace
	stringType = new(abi.Type)
	//gosharp:replace
	uint8Type = new(abi.Type)
)

func (f flag) isIndirect() bool { return f&flagIndir != 0 }

// held gives the Value that is kept at a place, and takes the place over.
func held(t *abi.Type, place unsafe.Pointer) Value {
	if t.IsDirectIface() {
		return Value{t, t.LoadDirect(place), flag(t.Kind())}
	}
	return Value{t, place, flag(t.Kind()) | flagIndir}
}

// place points to v's value, which must only be read.
func (v Value) place() unsafe.Pointer {
	if v.isIndirect() {
		return v.ptr
	}
	return unsafe.Pointer(new(v.ptr))
}

//gosharp:replace
func (v Value) pointer() unsafe.Pointer { return v.typ_.Direct(v.ptr, v.isIndirect()) }

//gosharp:replace
func packEface(v Value) any { return v.typ_.Pack(v.ptr, v.isIndirect(), v.CanAddr()) }

//gosharp:replace
func unpackEface(i any) Value {
	t := abi.TypeOf(i)
	switch {
	case t == nil:
		return Value{}
	case t.IsDirectIface():
		return Value{t, descriptor.Unpack(i), flag(t.Kind())}
	}
	return Value{t, descriptor.Unpack(i), flag(t.Kind()) | flagIndir}
}

// Every interface value is a valid any as it is.
//
//gosharp:replace
func packIfaceValueIntoEmptyIface(v Value) any { return *(*any)(v.ptr) }

//gosharp:replace
func copyVal(t *abi.Type, fl flag, place unsafe.Pointer) Value {
	if t.IsDirectIface() {
		return Value{t, t.LoadDirect(place), fl}
	}
	own := unsafe_New(t)
	typedmemmove(t, own, place)
	return Value{t, own, fl | flagIndir}
}

//gosharp:replace
func TypeAssert[T any](v Value) (result T, ok bool) {
	switch {
	case v.flag == 0:
		panic(&ValueError{"reflect.TypeAssert", Invalid})
	case v.flag&flagRO != 0:
		panic("reflect.TypeAssert: cannot return value obtained from unexported field or method")
	}
	if wanted := abi.TypeFor[T](); v.kind() != Interface && v.flag&flagMethod == 0 {
		if wanted == v.typ_ && v.isIndirect() {
			return *(*T)(v.ptr), true
		}
		if wanted != v.typ_ && !v.typ_.Implements(wanted) {
			return result, false
		}
	}
	result, ok = valueInterface(v, false).(T)
	return result, ok
}

//gosharp:replace
func (v Value) IsNil() bool {
	switch v.kind() {
	case Chan, Func, Interface, Map, Pointer, Slice, UnsafePointer:
		return v.flag&flagMethod == 0 && v.typ_.IsNil(v.ptr, v.isIndirect())
	}
	panic(&ValueError{"reflect.Value.IsNil", v.kind()})
}

//gosharp:replace
func (v Value) Set(x Value) {
	v.mustBeAssignable()
	x.mustBeExported()
	x = x.assignTo("reflect.Set", v.typ_, v.ptr)
	v.typ_.Store(v.ptr, x.ptr, x.isIndirect())
}

//gosharp:replace
func (v Value) SetZero() {
	v.mustBeAssignable()
	typedmemclr(v.typ_, v.ptr)
}

// assignTo gives v as a value of type dst. If that makes an interface, it is kept at target, unless that is nil.
//
//gosharp:replace
func (v Value) assignTo(context string, dst *abi.Type, target unsafe.Pointer) Value {
	if v.flag&flagMethod != 0 {
		v = makeMethodValue(context, v)
	}
	if directlyAssignable(dst, v.typ_) {
		if dst != v.typ_ {
			descriptor.RequireAlike(v.typ_.Handle(), dst.Handle())
		}
		return Value{dst, v.ptr, v.flag&(flagAddr|flagIndir) | v.ro() | flag(dst.Kind())}
	}
	if !v.typ_.Implements(dst) {
		panic(context + ": value of type " + stringFor(v.typ_) + " is not assignable to type " + stringFor(dst))
	}
	if target == nil {
		target = unsafe_New(dst)
	}
	ifaceE2I(dst, valueInterface(v, false), target)
	return held(dst, target)
}

//gosharp:replace
func (v Value) Pointer() uintptr {
	if v.kind() == Func {
		return v.entry()
	}
	return uintptr(v.data("reflect.Value.Pointer"))
}

//gosharp:replace
func (v Value) UnsafePointer() unsafe.Pointer {
	if v.kind() == Func {
		return unsafe.Pointer(v.entry())
	}
	return v.data("reflect.Value.UnsafePointer")
}

//gosharp:replace
func (v Value) InterfaceData() [2]uintptr {
	v.mustBe(Interface)
	inner := v.Elem()
	if !inner.IsValid() {
		return [2]uintptr{}
	}
	// Go keeps an array or struct of one pointer as that pointer.
	data := inner.ptr
	if inner.isIndirect() && isOnePointer(inner.typ_) {
		data = descriptor.LoadReference(data)
	}
	return [2]uintptr{uintptr(unsafe.Pointer(inner.typ_)), uintptr(data)}
}

func isOnePointer(t *abi.Type) bool { return t.Pointers() && t.Size() == unsafe.Sizeof(t) }

func (v Value) entry() uintptr {
	if v.flag&flagMethod != 0 {
		return methodValueCallCodePtr()
	}
	return descriptor.Entry(v.pointer())
}

func (v Value) data(caller string) unsafe.Pointer {
	switch v.kind() {
	case Chan, Map, Pointer, UnsafePointer:
		return v.pointer()
	case Slice, String:
		return *(*unsafe.Pointer)(v.ptr)
	}
	panic(&ValueError{caller, v.kind()})
}

//gosharp:replace
func cvtDirect(v Value, typ Type) Value {
	to := typ.common()
	descriptor.RequireAlike(v.typ_.Handle(), to.Handle())
	if v.CanAddr() {
		return copyVal(to, v.ro()|flag(to.Kind()), v.ptr)
	}
	return Value{to, v.ptr, v.flag | v.ro()}
}

//gosharp:replace
func NewAt(typ Type, p unsafe.Pointer) Value {
	t := typ.(*rtype)
	return Value{t.ptrTo(), descriptor.Settle(t.t.Handle(), p), flag(Pointer)}
}
