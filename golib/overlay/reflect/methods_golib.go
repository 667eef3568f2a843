package reflect

import (
	"internal/descriptor"
	"sync"
	"unsafe"
)

// A Value with flagMethod holds its receiver's type and value, and the method's number.

func (v Value) methodNumber() int { return int(v.flag) >> flagMethodShift }

func (v Value) mustBeCallableMethod(op string) {
	contract := v.typ_.InterfaceType()
	switch {
	case contract == nil:
	case !nameOffFor(v.typ_, contract.Methods[v.methodNumber()].Name).IsExported():
		panic("reflect: " + op + " of unexported method")
	case packIfaceValueIntoEmptyIface(v) == nil:
		panic("reflect: " + op + " of method on nil interface value")
	}
}

func (v Value) callMethod(frame descriptor.Frame) {
	descriptor.CallMethod(v.typ_.Handle(), v.methodNumber(), v.receiver(), frame)
}

func (v Value) receiver() any {
	if v.typ_.InterfaceType() != nil {
		return packIfaceValueIntoEmptyIface(v)
	}
	// The call copies its receiver.
	return v.typ_.Pack(v.ptr, v.isIndirect(), false)
}

//gosharp:replace
func makeMethodValue(op string, v Value) Value {
	v.mustBeCallableMethod(op)
	bound := function(v.abiType(), nil, v.callMethod)
	bound.flag |= v.flag & flagRO
	return bound
}

// Every function that this package makes has one entry.
//
//gosharp:replace
func methodValueCallCodePtr() uintptr { return MakeFunc(TypeFor[func()](), nil).Pointer() }

type methodKey struct {
	receiver *rtype
	number   int
}

// knownMethods maps a methodKey to its Method, whose Func is costly to make.
var knownMethods sync.Map

//gosharp:replace
func (t *rtype) Method(i int) Method {
	if t.Kind() == Interface {
		return (*interfaceType)(unsafe.Pointer(t)).Method(i)
	}
	if uint(i) >= uint(t.NumMethod()) {
		panic("reflect: Method index out of range")
	}
	known, ok := knownMethods.Load(methodKey{t, i})
	if !ok {
		known, _ = knownMethods.LoadOrStore(methodKey{t, i}, t.newMethod(i))
	}
	return known.(Method)
}

func (t *rtype) newMethod(i int) Method {
	entry := t.exportedMethods()[i]
	bound := t.typeOff(entry.Mtyp).FuncType()
	parameters := append([]descriptor.Type{t.t.Handle()}, handles(bound.InSlice())...)
	typ := built(descriptor.FuncOf(parameters, handles(bound.OutSlice()), bound.IsVariadic()))
	expression := Value{typ.common(), descriptor.DeclaredMethod(t.t.Handle(), i, typ.common().Handle()), flag(Func)}
	if expression.IsNil() {
		expression = function(typ.common(), nil, func(frame descriptor.Frame) {
			descriptor.CallMethod(t.t.Handle(), i, t.t.Pack(frame[0], true, false), frame[1:])
		})
	}
	return Method{Name: t.nameOff(entry.Name).Name(), Type: typ, Func: expression, Index: i}
}
