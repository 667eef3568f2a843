package main

import (
	"go/ast"
	"go/token"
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

// fieldComments takes the comments of each field, if the type is a struct.
func (e *exporter) fieldComments(typ ast.Expr) list {
	all := list{}
	if s, isStruct := typ.(*ast.StructType); isStruct {
		for _, field := range s.Fields.List {
			for range max(1, len(field.Names)) {
				all = append(all, e.takeComments(e.commentLimit(field)))
			}
		}
	}
	return all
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
