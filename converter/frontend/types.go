package main

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"math"
	"slices"
)

var basicNames = map[types.BasicKind]string{
	types.Bool: "Bool", types.String: "String", types.UnsafePointer: "UnsafePointer", types.UntypedNil: "Nil",
	types.Int: "Int", types.Int8: "Int8", types.Int16: "Int16", types.Int32: "Int32", types.Int64: "Int64",
	types.Uint: "Uint", types.Uint8: "Uint8", types.Uint16: "Uint16", types.Uint32: "Uint32", types.Uint64: "Uint64",
	types.Uintptr: "Uintptr", types.Float32: "Float32", types.Float64: "Float64",
	types.Complex64: "Complex64", types.Complex128: "Complex128", types.Invalid: "Nil",
}

// typ numbers a type. Identical types get one number; aliases are seen through, and untyped constants take their default type.
func (e *exporter) typ(t types.Type) int {
	if t == nil {
		t = (*types.Tuple)(nil)
	}
	id, known := e.typeIDs[t]
	if !known {
		id = e.newType(types.Default(types.Unalias(t)))
		e.typeIDs[t] = id
	}
	return id
}

func (e *exporter) newType(t types.Type) int {
	structural := func(kind string, value any) int {
		return e.types.intern(fmt.Sprintf("%s%#v", kind, value), func() any { return variant(kind, value) })
	}
	// Only these two can contain themselves, so their parts are exported later.
	recursive := func(key any, row func() any) int {
		return e.types.intern(key, func() any {
			id := len(e.types.rows) - 1
			e.deferred = append(e.deferred, func() { value := row(); e.types.rows[id] = value })
			return nil
		})
	}
	switch t := t.(type) {
	case *types.Basic:
		return structural("Basic", basicNames[t.Kind()])
	case *types.Pointer:
		return structural("Pointer", e.typ(t.Elem()))
	case *types.Slice:
		return structural("Slice", e.typ(t.Elem()))
	case *types.Array:
		return structural("Array", list{t.Len(), e.typ(t.Elem())})
	case *types.Map:
		return structural("Map", list{e.typ(t.Key()), e.typ(t.Elem())})
	case *types.Chan:
		return structural("Chan", list{[]string{"Both", "Send", "Recv"}[t.Dir()], e.typ(t.Elem())})
	case *types.Tuple:
		return structural("Tuple", e.tuple(t))
	case *types.Signature:
		return structural("Func", list{e.tuple(t.Params()), e.tuple(t.Results()), t.Variadic()})
	case *types.Struct:
		fields := list{}
		for i := range t.NumFields() {
			f := t.Field(i)
			fields = append(fields, list{f.Name(), e.owner(f), e.fieldType(f), f.Embedded(), latin1(t.Tag(i))})
		}
		return structural("Struct", fields)
	case *types.Interface:
		return structural("Interface", each(slices.Collect(t.Methods()), func(m *types.Func) any {
			return list{m.Name(), e.owner(m), e.typ(m.Type())}
		}))
	case *types.Named:
		args := e.typeList(t.TypeArgs())
		if len(args) == 0 {
			args = e.typeParams(t.TypeParams())
		}
		type instance struct {
			name *types.TypeName
			args string
		}
		return recursive(instance{t.Obj(), fmt.Sprint(args)}, func() any {
			return variant("Named", list{e.object(t.Origin().Obj()), args, e.typ(t.Underlying())})
		})
	case *types.TypeParam:
		if own, isReceivers := e.receiverParams[t]; isReceivers {
			return e.typ(own)
		}
		return recursive(t, func() any {
			terms, _ := underlyingTerms(t.Constraint())
			return variant("Param", list{t.Obj().Name(), t.Index(), each(terms, func(t types.Type) any { return e.typ(t) })})
		})
	}
	panic(fmt.Sprintf("unexpected type %T", t))
}

// underlyingTerms lists the underlying types that a constraint permits, unless it permits any.
func underlyingTerms(t types.Type) (terms []types.Type, restricted bool) {
	switch t := t.Underlying().(type) {
	case *types.Interface:
		for embedded := range t.EmbeddedTypes() {
			more, restricts := underlyingTerms(embedded)
			if restricts && restricted {
				terms = slices.DeleteFunc(terms, func(a types.Type) bool {
					return !slices.ContainsFunc(more, func(b types.Type) bool { return types.Identical(a, b) })
				})
			} else if restricts {
				terms, restricted = more, true
			}
		}
		return terms, restricted
	case *types.Union:
		for term := range t.Terms() {
			more, restricts := underlyingTerms(term.Type())
			if !restricts {
				return nil, false
			}
			terms = append(terms, more...)
		}
		return terms, true
	default:
		return []types.Type{t}, true
	}
}

func (e *exporter) findReceiverParams(files []*ast.File) {
	e.receiverParams = map[*types.TypeParam]*types.TypeParam{}
	for _, file := range files {
		for _, decl := range file.Decls {
			if decl, isFunc := decl.(*ast.FuncDecl); isFunc && decl.Recv != nil {
				sig := e.info.Defs[decl.Name].Type().(*types.Signature)
				receiver := types.Unalias(sig.Recv().Type())
				if pointer, isPointer := receiver.(*types.Pointer); isPointer {
					receiver = types.Unalias(pointer.Elem())
				}
				for i := range sig.RecvTypeParams().Len() {
					e.receiverParams[sig.RecvTypeParams().At(i)] = receiver.(*types.Named).Origin().TypeParams().At(i)
				}
			}
		}
	}
}

// owner is the package that qualifies an unexported field or method name.
func (e *exporter) owner(member types.Object) any {
	if member.Exported() {
		return nil
	}
	return e.packageID(member.Pkg())
}

func (e *exporter) tuple(t *types.Tuple) list {
	return each(slices.Collect(t.Variables()), func(v *types.Var) any { return e.typ(v.Type()) })
}

func (e *exporter) typeList(l *types.TypeList) list {
	return each(slices.Collect(l.Types()), func(t types.Type) any { return e.typ(t) })
}

func (e *exporter) typeParams(l *types.TypeParamList) list {
	return each(slices.Collect(l.TypeParams()), func(t *types.TypeParam) any { return e.typ(t) })
}

func (e *exporter) object(o types.Object) int {
	if f, isFunc := o.(*types.Func); isFunc {
		o = f.Origin()
	}
	return e.objects.intern(o, func() any {
		var kind any = "Var"
		switch o := o.(type) {
		case *types.Const:
			kind = variant("Const", value(o.Val(), o.Type()))
		case *types.TypeName:
			kind = "Type"
		case *types.Func:
			var receiver any
			if r := o.Signature().Recv(); r != nil {
				receiver = e.typ(r.Type())
			}
			kind = variant("Func", list{receiver, e.typeParams(o.Signature().TypeParams())})
		}
		var scope any // of a local: its block's offsets in the file
		if _, isFunc := o.(*types.Func); !isFunc && o.Pkg() != nil && o.Parent() != o.Pkg().Scope() {
			offset := func(p token.Pos) int { return e.fset.PositionFor(p, false).Offset }
			if parent := o.Parent(); parent != nil {
				scope = list{offset(parent.Pos()), offset(parent.End())}
			} else if v, isVar := o.(*types.Var); !isVar || v.Kind() != types.PackageVar {
				scope = list{0, math.MaxUint32}
			}
		}
		return list{o.Name(), e.packageID(o.Pkg()), e.typ(o.Type()), scope, kind}
	})
}

// value exports a constant. Floats are the bits of a float64, rounded for their type.
func value(v constant.Value, t types.Type) any {
	basic, _ := types.Default(t).Underlying().(*types.Basic)
	bits := func(part constant.Value) uint64 {
		f, _ := constant.Float64Val(part)
		if basic != nil && (basic.Kind() == types.Float32 || basic.Kind() == types.Complex64) {
			narrow, _ := constant.Float32Val(part)
			f = float64(narrow)
		}
		if f == 0 { // a constant is never negative zero
			return 0
		}
		return math.Float64bits(f)
	}
	switch {
	case v.Kind() == constant.Bool:
		return variant("Bool", constant.BoolVal(v))
	case v.Kind() == constant.String:
		return variant("String", latin1(constant.StringVal(v)))
	case basic == nil || basic.Info()&types.IsInteger != 0:
		if whole := constant.ToInt(v); whole.Kind() == constant.Int && constant.BitLen(whole) <= 64 {
			return variant("Int", constant.Val(whole))
		}
	}
	return variant("Number", list{bits(constant.Real(v)), bits(constant.Imag(v))})
}

// latin1 carries any bytes through JSON, one character for each.
func latin1(s string) string {
	runes := make([]rune, len(s))
	for i := range len(s) {
		runes[i] = rune(s[i])
	}
	return string(runes)
}
