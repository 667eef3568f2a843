package main

import (
	"go/ast"
	"go/types"
)

// The Data of reflect.SliceHeader and reflect.StringHeader is declared as uintptr, but it overlays a pointer. So the tree
// gives the field the type unsafe.Pointer, and converts what is read from it or stored in it.

func isHeaderData(field types.Object) bool {
	return field != nil && field.Name() == "Data" && field.Pkg().Path() == "reflect" && field.Type() == types.Typ[types.Uintptr]
}

func (e *exporter) fieldType(field *types.Var) int {
	if isHeaderData(field) {
		return e.typ(types.Typ[types.UnsafePointer])
	}
	return e.typ(field.Type())
}

// selected gives the field or method that x selects, or nil.
func (e *exporter) selected(x ast.Expr) types.Object {
	selector, _ := ast.Unparen(x).(*ast.SelectorExpr)
	if selection := e.info.Selections[selector]; selection != nil {
		return selection.Obj()
	}
	return nil
}

// place exports what a statement assigns.
func (e *exporter) place(x ast.Expr) any {
	if !isHeaderData(e.selected(x)) {
		return e.expr(x)
	}
	selector := ast.Unparen(x).(*ast.SelectorExpr)
	return e.pointer(x, variant("Field", list{e.expr(selector.X), e.info.Selections[selector].Index()}))
}

// stored exports a value that goes to a field, or to another place if that is nil.
func (e *exporter) stored(field types.Object, x ast.Expr) any {
	if isHeaderData(field) && e.info.TypeOf(x) == types.Typ[types.Uintptr] {
		return e.pointer(x, variant("Convert", e.expr(x)))
	}
	return e.expr(x)
}

func (e *exporter) pointer(at ast.Expr, kind any) any {
	return list{e.pos(at.Pos()), e.typ(types.Typ[types.UnsafePointer]), kind}
}
