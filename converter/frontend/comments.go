package main

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// commentsBefore takes the comments that start before a position, as statements.
func (e *exporter) commentsBefore(limit token.Pos) (all list) {
	for _, text := range e.takeComments(limit) {
		all = append(all, list{e.pos(limit), variant("Comment", text)})
	}
	return all
}

// commentsFor takes the comments above a node and, if it has one line, the one after it.
func (e *exporter) commentsFor(node ast.Node) list { return e.commentsBefore(e.commentLimit(node)) }

func (e *exporter) commentLimit(node ast.Node) token.Pos {
	for _, c := range e.comments {
		if c.Pos() >= node.Pos() {
			if e.line(c.Pos()) == e.line(node.Pos()) && c.Pos() >= node.End() {
				return c.End()
			}
			break
		}
	}
	return node.Pos()
}

// takeComments gives the text of the comments before a position. An empty text is a blank line.
func (e *exporter) takeComments(limit token.Pos) list {
	all := list{}
	for len(e.comments) > 0 && e.comments[0].Pos() < limit {
		taken := e.comments[0]
		all, e.comments = append(all, taken.Text), e.comments[1:]
		if e.gap(taken.End(), limit) {
			all = append(all, "")
		}
	}
	return all
}

// gap reports whether a blank line lies between end and what follows it: the next comment, or the code at next.
func (e *exporter) gap(end, next token.Pos) bool {
	if len(e.comments) > 0 {
		next = min(next, e.comments[0].Pos())
	}
	return e.line(next) > e.line(end)+1
}

func (e *exporter) line(p token.Pos) int { return e.fset.PositionFor(p, false).Line }

// opening takes the comments above the package clause: the package's doc, and those before it.
func (e *exporter) opening(file *ast.File) (header, doc list) {
	limit := file.Package
	if file.Doc != nil {
		limit = file.Doc.Pos()
	}
	return e.takeComments(limit), e.takeComments(file.Package)
}

// memberTexts takes the comments of each field of a struct, or of each method of an interface with its parameters' names.
func (e *exporter) memberTexts(spec *ast.TypeSpec) list {
	all, byName := list{}, map[string]list{}
	switch typ := spec.Type.(type) {
	case *ast.StructType:
		for _, field := range typ.Fields.List {
			for range max(1, len(field.Names)) {
				all = append(all, list{e.takeComments(e.commentLimit(field)), list{}})
			}
		}
	case *ast.InterfaceType:
		for _, field := range typ.Methods.List {
			if comments := e.takeComments(e.commentLimit(field)); len(field.Names) > 0 {
				byName[field.Names[0].Name] = comments
			}
		}
	}
	if contract, isInterface := e.info.Defs[spec.Name].Type().Underlying().(*types.Interface); isInterface {
		for method := range contract.Methods() {
			params := slices.Collect(method.Signature().Params().Variables())
			all = append(all, list{append(list{}, byName[method.Name()]...), each(params, func(v *types.Var) any { return v.Name() })})
		}
	}
	return all
}

// holdComments takes the comments inside a package variable's declaration, and keeps those of its function literals for later.
func (e *exporter) holdComments(spec ast.Spec) {
	ast.Inspect(spec, func(node ast.Node) bool {
		literal, isLiteral := node.(*ast.FuncLit)
		if isLiteral {
			e.takeComments(literal.Pos())
			rest := e.comments
			e.takeComments(literal.End())
			e.heldComments[literal.Body] = rest[:len(rest)-len(e.comments)]
		}
		return !isLiteral
	})
	e.takeComments(spec.End())
}

// directives gives the lines such as //go:embed, without their slashes.
func directives(doc *ast.CommentGroup) list {
	all := list{}
	if doc != nil {
		for _, c := range doc.List {
			if strings.HasPrefix(c.Text, "//go:") || strings.HasPrefix(c.Text, "//gosharp:") {
				all = append(all, c.Text[2:])
			}
		}
	}
	return all
}
