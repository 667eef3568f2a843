package reflectlite

import (
	"internal/abi"
	"internal/descriptor"
	"unsafe"
)

//gosharp:replace
func resolveNameOff(_ unsafe.Pointer, off int32) unsafe.Pointer { return abi.Resolve(off) }

//gosharp:replace
func resolveTypeOff(_ unsafe.Pointer, off int32) unsafe.Pointer { return abi.Resolve(off) }

//gosharp:replace
func implements(T, V *abi.Type) bool { return V.Implements(T) }

//gosharp:replace
func (v Value) pointer() unsafe.Pointer { return v.typ_.Direct(v.ptr, v.flag&flagIndir != 0) }

//gosharp:replace
func packEface(v Value) any { return v.typ_.Pack(v.ptr, v.flag&flagIndir != 0, v.flag&flagAddr != 0) }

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

//gosharp:replace
func (v Value) IsNil() bool {
	if k := v.kind(); k == abi.Invalid || !v.typ_.IsDirectIface() && k != abi.Interface && k != abi.Slice {
		panic(&ValueError{"reflectlite.Value.IsNil", k})
	}
	return v.typ_.IsNil(v.ptr, v.flag&flagIndir != 0)
}

//gosharp:replace
func (v Value) Set(x Value) {
	v.mustBeAssignable()
	x.mustBeExported()
	x = x.assignTo("reflectlite.Set", v.typ_, v.ptr)
	v.typ_.Store(v.ptr, x.ptr, x.flag&flagIndir != 0)
}

//gosharp:replace
func Swapper(slice any) func(i, j int) {
	v := ValueOf(slice)
	if v.kind() != abi.Slice {
		panic(&ValueError{"Swapper", v.kind()})
	}
	return v.typ_.Swapper(v.ptr)
}

//gosharp:replace
func chanlen(c unsafe.Pointer) int { return descriptor.ChanLen(c) }

//gosharp:replace
func maplen(m unsafe.Pointer) int { return descriptor.MapLen(m) }

//gosharp:replace
func unsafe_New(t *abi.Type) unsafe.Pointer { return descriptor.New(t.Handle()) }

//gosharp:replace
func ifaceE2I(t *abi.Type, src any, dst unsafe.Pointer) {
	descriptor.StoreInterface(t.Handle(), src, dst)
}

//gosharp:replace
func typedmemmove(t *abi.Type, dst, src unsafe.Pointer) { descriptor.Move(t.Handle(), dst, src) }
