package main

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"strings"
)

func (e *exporter) exprs(all []ast.Expr) list { return each(all, e.expr) }

func (e *exporter) expr(x ast.Expr) any {
	if x == nil {
		return nil
	}
	typ := e.info.TypeOf(x)
	if tv := e.info.Types[x]; tv.Value != nil {
		return list{e.pos(x.Pos()), e.typ(typ), e.constant(ast.Unparen(x), tv)}
	}
	x = ast.Unparen(x)
	var pos token.Pos
	if name := e.referent(x); name != nil {
		kind, instantiated := e.name(name)
		if instantiated != nil {
			typ = instantiated
		}
		return list{e.pos(x.Pos()), e.typ(typ), kind}
	}
	var kind any
	switch x := x.(type) {
	case *ast.FuncLit:
		kind = variant("FuncLit", e.function(e.info.TypeOf(x), x, x.Body))
	case *ast.CompositeLit:
		kind = variant("Composite", e.elements(x))
	case *ast.SelectorExpr:
		selection := e.info.Selections[x]
		index := selection.Index()
		switch pos = x.Sel.Pos(); selection.Kind() {
		case types.FieldVal:
			if isHeaderData(selection.Obj()) {
				kind = variant("Convert", e.place(x))
			} else {
				kind = variant("Field", list{e.expr(x.X), index})
			}
		case types.MethodVal:
			kind = variant("Method", list{e.expr(x.X), list{index[:len(index)-1], e.object(selection.Obj())}})
		case types.MethodExpr:
			kind = variant("MethodExpr", list{index[:len(index)-1], e.object(selection.Obj())})
		}
	case *ast.IndexExpr:
		pos, kind = x.Lbrack, variant("Index", list{e.expr(x.X), e.expr(x.Index)})
	case *ast.SliceExpr:
		pos, kind = x.Lbrack, variant("Slice", list{e.expr(x.X), e.expr(x.Low), e.expr(x.High), e.expr(x.Max)})
	case *ast.TypeAssertExpr:
		pos, kind = x.Lparen, variant("Assert", e.expr(x.X))
	case *ast.StarExpr:
		kind = variant("Deref", e.expr(x.X))
	case *ast.UnaryExpr:
		switch x.Op {
		case token.AND:
			kind = variant("Address", e.expr(x.X))
		case token.ARROW:
			kind = variant("Receive", e.expr(x.X))
		default:
			kind = variant("Unary", list{x.Op.String(), e.expr(x.X)})
		}
	case *ast.BinaryExpr:
		pos, kind = x.OpPos, variant("Binary", list{x.Op.String(), e.expr(x.X), e.expr(x.Y)})
	case *ast.CallExpr:
		pos, kind = x.Lparen, e.call(x)
	default:
		panic(fmt.Sprintf("%s: unexpected expression %T", e.fset.Position(x.Pos()), x))
	}
	if !pos.IsValid() { // only now, since it walks down the whole of a chain
		pos = x.Pos()
	}
	return list{e.pos(pos), e.typ(typ), kind}
}

// referent gives the identifier that x comes down to: x itself, the name in pkg.Name, or the function in f[T].
func (e *exporter) referent(x ast.Expr) *ast.Ident {
	switch x := ast.Unparen(x).(type) {
	case *ast.Ident:
		return x
	case *ast.SelectorExpr:
		if e.info.Selections[x] == nil {
			return x.Sel
		}
	case *ast.IndexExpr:
		if e.info.Types[x.Index].IsType() {
			return e.referent(x.X)
		}
	case *ast.IndexListExpr:
		return e.referent(x.X)
	}
	return nil
}

func (e *exporter) name(name *ast.Ident) (kind any, instantiated types.Type) {
	object := e.info.ObjectOf(name)
	if _, isNil := object.(*types.Nil); isNil {
		return "Nil", nil
	}
	if name.Name == "_" {
		return "Blank", nil
	}
	if _, isFunc := object.(*types.Func); isFunc {
		instance := e.info.Instances[name]
		return variant("Func", list{e.object(object), e.typeList(instance.TypeArgs)}), instance.Type
	}
	return variant("Var", e.object(object)), nil
}

// constant exports a value with how the source spelled it.
func (e *exporter) constant(x ast.Expr, tv types.TypeAndValue) any {
	var spelling any = "Computed"
	if literal, isLiteral := x.(*ast.BasicLit); isLiteral && literal.Kind == token.CHAR {
		spelling = "Char"
	} else if isLiteral && strings.HasPrefix(literal.Value, "0x") {
		spelling = "Hex"
	} else if name := e.referent(x); name != nil && e.info.Uses[name].Pkg() != nil {
		spelling = variant("Name", e.object(e.info.Uses[name]))
	} else if e.measuresLayout(x) {
		spelling = variant("Layout", types.ExprString(x))
	}
	return variant("Const", list{value(tv.Value, tv.Type), spelling})
}

func (e *exporter) measuresLayout(x ast.Expr) (found bool) {
	ast.Inspect(x, func(n ast.Node) bool {
		if name, isName := n.(*ast.Ident); isName {
			builtin, isBuiltin := e.info.Uses[name].(*types.Builtin)
			found = found || isBuiltin && builtin.Pkg() == types.Unsafe
		}
		return !found
	})
	return found
}

func (e *exporter) call(x *ast.CallExpr) any {
	switch callee := e.info.Types[x.Fun]; {
	case callee.IsType():
		return variant("Convert", e.expr(x.Args[0]))
	case callee.IsBuiltin():
		args := x.Args
		if len(args) > 0 && e.info.Types[args[0]].IsType() { // the call's own type tells it
			args = args[1:]
		}
		return variant("Builtin", list{e.referent(x.Fun).Name, e.exprs(args), x.Ellipsis.IsValid()})
	}
	return variant("Call", list{e.expr(x.Fun), e.exprs(x.Args), x.Ellipsis.IsValid()})
}

// elements exports a composite literal. Keys are a map's; the others give the index of the field or element.
func (e *exporter) elements(x *ast.CompositeLit) list {
	core := func(t types.Type) types.Type { terms, _ := underlyingTerms(t); return terms[0] }
	typ := core(e.info.TypeOf(x))
	if pointer, elided := typ.(*types.Pointer); elided {
		typ = core(pointer.Elem())
	}
	next := int64(0)
	return each(x.Elts, func(element ast.Expr) any {
		var key any
		if pair, keyed := element.(*ast.KeyValueExpr); keyed {
			switch element = pair.Value; typ := typ.(type) {
			case *types.Map:
				key = e.expr(pair.Key)
			case *types.Struct:
				for next = 0; typ.Field(int(next)).Name() != pair.Key.(*ast.Ident).Name; next++ {
				}
			default:
				next, _ = constant.Int64Val(constant.ToInt(e.info.Types[pair.Key].Value))
			}
		}
		var field types.Object
		if record, isStruct := typ.(*types.Struct); isStruct {
			field = record.Field(int(next))
		}
		next++
		return list{next - 1, key, e.stored(field, element)}
	})
}
