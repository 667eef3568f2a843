package main

import (
	"fmt"
	"go/ast"
	"go/token"
	"strings"
)

// stmts exports statements, with the comments among them up to end.
func (e *exporter) stmts(all []ast.Stmt, end token.Pos) list {
	exported := list{}
	for i, s := range all {
		if i > 0 && e.gap(all[i-1].End(), s.Pos()) {
			exported = append(exported, list{e.pos(s.Pos()), variant("Comment", "")})
		}
		exported = append(exported, e.commentsFor(s)...)
		exported = append(exported, e.stmt(s)...)
	}
	return append(exported, e.commentsBefore(end)...)
}

func (e *exporter) block(b *ast.BlockStmt) list { return e.stmts(b.List, b.Rbrace) }

// stmt exports a statement as any number: a declaration may be several, and a label is one of its own.
func (e *exporter) stmt(s ast.Stmt) list {
	one := func(kind string, value any) list { return list{list{e.pos(s.Pos()), variant(kind, value)}} }
	switch s := s.(type) {
	case nil, *ast.EmptyStmt:
		return list{}
	case *ast.DeclStmt:
		return append(list{}, e.specs(s.Decl.(*ast.GenDecl), true)...)
	case *ast.LabeledStmt:
		return append(one("Label", s.Label.Name), e.stmt(s.Stmt)...)
	case *ast.ExprStmt:
		return one("Expr", e.expr(s.X))
	case *ast.SendStmt:
		return one("Send", list{e.expr(s.Chan), e.expr(s.Value)})
	case *ast.IncDecStmt:
		return one("Update", list{s.Tok.String()[:1], e.place(s.X), nil})
	case *ast.AssignStmt:
		if s.Tok != token.ASSIGN && s.Tok != token.DEFINE {
			return one("Update", list{strings.TrimSuffix(s.Tok.String(), "="), e.place(s.Lhs[0]), e.expr(s.Rhs[0])})
		}
		targets, values := e.targets(s.Lhs...), list{}
		for i, x := range s.Rhs {
			values = append(values, e.stored(e.selected(s.Lhs[i]), x))
		}
		return one("Assign", list{targets, values})
	case *ast.GoStmt:
		return one("Go", e.expr(s.Call))
	case *ast.DeferStmt:
		return one("Defer", e.expr(s.Call))
	case *ast.ReturnStmt:
		return one("Return", e.exprs(s.Results))
	case *ast.BranchStmt:
		var label any
		if s.Label != nil {
			label = s.Label.Name
		}
		return one("Branch", list{s.Tok.String(), label})
	case *ast.BlockStmt:
		return one("Block", e.block(s))
	case *ast.IfStmt:
		return one("If", list{e.stmt(s.Init), e.expr(s.Cond), e.block(s.Body), e.otherwise(s.Else)})
	case *ast.ForStmt:
		return one("For", list{e.stmt(s.Init), e.expr(s.Cond), e.stmt(s.Post), e.block(s.Body)})
	case *ast.RangeStmt:
		return one("Range", list{e.targets(s.Key, s.Value), e.expr(s.X), e.block(s.Body)})
	case *ast.SwitchStmt:
		return one("Switch", list{e.stmt(s.Init), e.expr(s.Tag), each(s.Body.List, func(s ast.Stmt) any {
			clause := s.(*ast.CaseClause)
			return list{e.exprs(clause.List), e.stmts(clause.Body, clause.End())}
		})})
	case *ast.TypeSwitchStmt:
		return one("TypeSwitch", e.typeSwitch(s))
	case *ast.SelectStmt:
		return one("Select", each(s.Body.List, func(s ast.Stmt) any {
			clause := s.(*ast.CommClause)
			return list{e.stmt(clause.Comm), e.stmts(clause.Body, clause.End())}
		}))
	}
	panic(fmt.Sprintf("%s: unexpected statement %T", e.fset.Position(s.Pos()), s))
}

func (e *exporter) otherwise(s ast.Stmt) list {
	if block, isBlock := s.(*ast.BlockStmt); isBlock {
		return e.block(block)
	}
	return e.stmt(s)
}

// targets exports the left of an assignment, saying of each part whether it declares its variable.
func (e *exporter) targets(all ...ast.Expr) list {
	exported := list{}
	for _, x := range all {
		if x != nil {
			name, isName := x.(*ast.Ident)
			exported = append(exported, list{e.place(x), isName && name.Name != "_" && e.info.Defs[name] != nil})
		}
	}
	return exported
}

func (e *exporter) typeSwitch(s *ast.TypeSwitchStmt) list {
	var guard ast.Expr
	switch assign := s.Assign.(type) {
	case *ast.ExprStmt:
		guard = assign.X
	case *ast.AssignStmt:
		guard = assign.Rhs[0]
	}
	return list{e.stmt(s.Init), e.expr(ast.Unparen(guard).(*ast.TypeAssertExpr).X), each(s.Body.List, func(s ast.Stmt) any {
		clause := s.(*ast.CaseClause)
		var variable any
		if implicit := e.info.Implicits[clause]; implicit != nil {
			variable = e.object(implicit)
		}
		cases := each(clause.List, func(x ast.Expr) any {
			if e.info.Types[x].IsNil() {
				return nil
			}
			return e.typ(e.info.TypeOf(x))
		})
		return list{cases, variable, e.stmts(clause.Body, clause.End())}
	})}
}
