package main

import (
	"fmt"
	"go/ast"
	"go/token"
)

// A limit is the most of something that the C# compiler and the CLR are known to take. docs/limits.md lists them.
type limit struct {
	most int
	what string
}

var (
	chainLimit       = limit{50_000, "operators or else-ifs in a chain"}
	depthLimit       = limit{10_000, "levels of syntax"}
	nestingLimit     = limit{1_000, "nested blocks, literals or types"}
	variableLimit    = limit{50_000, "variables in a function"}
	fieldLimit       = limit{10_000, "fields in a struct"}
	declarationLimit = limit{60_000, "constants, variables, types and functions in a package"}
)

// sizes is what has been counted of one package.
type sizes struct {
	declarations int
	passed       *limit // the first that was
	at           token.Pos
}

// A gauge is the visitor of one node's children, and holds the counts on the way down to it.
type gauge struct {
	*sizes
	parent                ast.Node
	chain, depth, nesting int
	variables             *int // of the innermost function
}

// checkLimits gives an error for the first place that is past a limit.
func checkLimits(fset *token.FileSet, files []*ast.File) []string {
	var all sizes
	for _, file := range files {
		ast.Walk(gauge{sizes: &all}, file)
	}
	if all.passed == nil {
		return nil
	}
	return []string{fmt.Sprintf("%s: too large: more than %d %s", fset.Position(all.at), all.passed.most, all.passed.what)}
}

func (g gauge) Visit(node ast.Node) ast.Visitor {
	if node == nil || g.passed != nil {
		return nil
	}
	count := func(counter *int, more int, l *limit) {
		if *counter += more; *counter > l.most && g.passed == nil {
			g.passed, g.at = l, node.Pos()
		}
	}
	if isLink(g.parent, node) {
		count(&g.chain, 1, &chainLimit)
	} else {
		count(&g.depth, 1, &depthLimit)
	}
	switch node := node.(type) {
	case *ast.BlockStmt, *ast.CompositeLit, *ast.StarExpr, *ast.ArrayType, *ast.MapType, *ast.ChanType, *ast.FuncType, *ast.InterfaceType:
		count(&g.nesting, 1, &nestingLimit)
	case *ast.StructType:
		count(&g.nesting, 1, &nestingLimit)
		count(new(int), node.Fields.NumFields(), &fieldLimit)
	case *ast.IfStmt:
		if node.Init != nil { // its scope holds the rest of the chain
			count(&g.nesting, 1, &nestingLimit)
		}
	case *ast.FuncDecl, *ast.FuncLit:
		g.variables = new(int)
		count(&g.declarations, 1, &declarationLimit)
	case *ast.TypeSpec:
		count(&g.declarations, 1, &declarationLimit)
	case *ast.ValueSpec:
		if g.variables == nil {
			count(&g.declarations, len(node.Names), &declarationLimit)
		} else {
			count(g.variables, len(node.Names), &variableLimit)
		}
	case *ast.AssignStmt:
		if node.Tok == token.DEFINE {
			count(g.variables, len(node.Lhs), &variableLimit)
		}
	}
	g.parent = node
	return g
}

// isLink reports whether a node only lengthens the chain that its parent is in.
func isLink(parent, node ast.Node) bool {
	switch parent := parent.(type) {
	case *ast.BinaryExpr:
		return parent.X == node
	case *ast.IfStmt:
		return parent.Else == node
	}
	return false
}
