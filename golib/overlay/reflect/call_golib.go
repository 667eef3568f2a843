package reflect

import (
	"internal/abi"
	"internal/descriptor"
	"runtime"
	"unsafe"
)

//gosharp:replace
func (v Value) call(op string, in []Value) []Value {
	isMethod := v.flag&flagMethod != 0
	if isMethod {
		v.mustBeCallableMethod(op)
	} else if v.IsNil() {
		panic("reflect.Value.Call: call of nil function")
	}
	t := v.abiType().FuncType()
	parameters, results := t.InSlice(), t.OutSlice()
	frame := make(descriptor.Frame, len(parameters)+len(results))
	for i, argument := range arguments(op, t, in) {
		argument.mustBeExported()
		frame[i] = argument.assignTo("reflect.Value.Call", parameters[i], nil).place()
	}
	resultPlaces := frame[len(parameters):]
	for i, result := range results {
		resultPlaces[i] = unsafe_New(result)
	}

	collectIfTesting()
	if isMethod {
		v.callMethod(frame)
	} else {
		descriptor.Call(t.Handle(), v.pointer(), frame)
	}
	collectIfTesting()

	if len(results) == 0 {
		return nil
	}
	return heldAll(results, resultPlaces)
}

func collectIfTesting() {
	if callGC {
		runtime.GC()
	}
}

func heldAll(types []*abi.Type, places []unsafe.Pointer) []Value {
	values := make([]Value, len(types))
	for i, t := range types {
		values[i] = held(t, places[i])
	}
	return values
}

// arguments checks what Call or CallSlice was given, and returns one value for each parameter.
func arguments(op string, t *abi.FuncType, in []Value) []Value {
	if op == "CallSlice" && !t.IsVariadic() {
		panic("reflect: CallSlice of non-variadic function")
	}
	fixed := t.InSlice()
	gathers := op == "Call" && t.IsVariadic()
	if gathers {
		fixed = fixed[:len(fixed)-1]
	}
	switch {
	case len(in) < len(fixed):
		panic("reflect: " + op + " with too few input arguments")
	case len(in) > len(fixed) && !gathers:
		panic("reflect: " + op + " with too many input arguments")
	}
	for _, argument := range in {
		if !argument.IsValid() {
			panic("reflect: " + op + " using zero Value argument")
		}
	}
	for i, parameter := range fixed {
		if given := in[i].Type(); !given.AssignableTo(toRType(parameter)) {
			panic("reflect: " + op + " using " + given.String() + " as type " + stringFor(parameter))
		}
	}
	if n := len(fixed); gathers {
		return append(in[:n:n], gather(toRType(t.In(n)), in[n:]))
	}
	return in
}

func gather(sliceType Type, rest []Value) Value {
	slice := MakeSlice(sliceType, len(rest), len(rest))
	for i, argument := range rest {
		if given := argument.Type(); !given.AssignableTo(sliceType.Elem()) {
			panic("reflect: cannot use " + given.String() + " as type " + sliceType.Elem().String() + " in Call")
		}
		slice.Index(i).Set(argument)
	}
	return slice
}

//gosharp:replace
func MakeFunc(typ Type, fn func(args []Value) (results []Value)) Value {
	if typ.Kind() != Func {
		panic("reflect: call of MakeFunc with non-Func type")
	}
	t := typ.common().FuncType()
	return function(&t.Type, fn, func(frame descriptor.Frame) {
		collectIfTesting()
		results := fn(heldAll(t.InSlice(), frame))
		if len(results) != t.NumOut() {
			panic("reflect: wrong return count from function created by MakeFunc")
		}
		for i, result := range results {
			switch {
			case !result.IsValid():
				panic("reflect: function created by MakeFunc using " + funcName(fn) + " returned zero Value")
			case !result.CanInterface():
				panic("reflect: function created by MakeFunc using " + funcName(fn) + " returned value obtained from unexported field")
			case t.Out(i).Size() > 0:
				result = result.assignTo("reflect.MakeFunc", t.Out(i), nil)
				t.Out(i).Store(frame[t.NumIn()+i], result.ptr, result.isIndirect())
			}
		}
	})
}

// function makes a wrapper of a function, or with nil, of a method. What it wraps may recover in its place.
func function(t *abi.Type, wrapped any, body func(descriptor.Frame)) Value {
	return Value{t, descriptor.MakeFunc(t.Handle(), body, wrapped), flag(Func)}
}

//gosharp:replace
func funcName(f func([]Value) []Value) string {
	return runtime.FuncForPC(abi.FuncPCABIInternal(f)).Name()
}
