package main

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"go/version"
	"path"
	"regexp"
	"strings"
)

// The tree is JSON that mirrors converter/src/tree: a struct is a list of its fields in order,
// and an enum's variant is an object with one key.
type list = []any

func variant(name string, value any) any { return map[string]any{name: value} }

// A table numbers keys in the order of their first use, and holds a row for each.
type table[K comparable] struct {
	index map[K]int
	rows  list
}

// intern returns the key's number. The number is known before row is called, so rows may refer to themselves.
func (t *table[K]) intern(key K, row func() any) int {
	if id, known := t.index[key]; known {
		return id
	}
	if t.index == nil {
		t.index = map[K]int{}
	}
	id := len(t.rows)
	t.index[key] = id
	t.rows = append(t.rows, nil)
	value := row()
	t.rows[id] = value
	return id
}

type exporter struct {
	fset *token.FileSet
	pkg  *types.Package
	info *types.Info

	sources  table[string]
	packages table[string]
	objects  table[types.Object]
	types    table[any]
	typeIDs  map[types.Type]int
	deferred []func()

	receiverParams map[*types.TypeParam]*types.TypeParam // a method's view of a type parameter, to the type's own
	relativeNames  map[string]string                     // go/parser joins the names in line directives to a folder, and gc does not
	comments       []*ast.Comment                        // of the current file, not yet placed
	heldComments   map[*ast.BlockStmt][]*ast.Comment     // of the function literals in package variables
}

func export(fset *token.FileSet, pkg *types.Package, files []*ast.File, info *types.Info) any {
	e := &exporter{fset: fset, pkg: pkg, info: info, typeIDs: map[types.Type]int{}, relativeNames: map[string]string{}}
	e.heldComments = map[*ast.BlockStmt][]*ast.Comment{}
	e.packageID(pkg)
	e.findReceiverParams(files)
	exported := each(files, e.file)
	initializers := each(info.InitOrder, func(init *types.Initializer) any {
		file := 0
		for init.Rhs.Pos() < files[file].FileStart || init.Rhs.Pos() > files[file].FileEnd {
			file++
		}
		return list{file, each(init.Lhs, func(v *types.Var) any { return e.object(v) }), e.expr(init.Rhs)}
	})
	for i := 0; i < len(e.deferred); i++ {
		e.deferred[i]()
	}
	rows := func(l list) list { return append(list{}, l...) }
	return list{exported, initializers, rows(e.sources.rows), rows(e.packages.rows), rows(e.objects.rows), rows(e.types.rows)}
}

func each[T any](items []T, f func(T) any) list {
	all := make(list, len(items))
	for i, item := range items {
		all[i] = f(item)
	}
	return all
}

func (e *exporter) pos(p token.Pos) any {
	position := e.fset.Position(p)
	name := cmp.Or(e.relativeNames[position.Filename], position.Filename)
	return e.sources.intern(name, func() any { return name })<<32 | position.Line
}

func (e *exporter) packageID(p *types.Package) any {
	if p == nil {
		return nil
	}
	return e.packages.intern(p.Path(), func() any { return list{p.Path(), p.Name()} })
}

var lineDirective = regexp.MustCompile(`^/[/*]line (.*?[^:\d].*?)(:\d+){1,2}(\*/)?$`)

func (e *exporter) file(file *ast.File) any {
	name := e.fset.File(file.FileStart).Name()
	e.comments = nil
	linknames := list{}
	for _, group := range file.Comments {
		for _, c := range group.List {
			e.comments = append(e.comments, c)
			if match := lineDirective.FindStringSubmatch(c.Text); match != nil && !path.IsAbs(match[1]) {
				e.relativeNames[path.Join(path.Dir(name), match[1])] = match[1]
			}
			if words := strings.Fields(c.Text); len(words) == 3 && words[0] == "//go:linkname" {
				linknames = append(linknames, words[1:])
			}
		}
	}
	header, doc := e.opening(file)
	decls := list{}
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			decls = append(decls, e.commentsBefore(decl.Pos())...)
			function := list{e.object(e.info.Defs[decl.Name]), directives(decl.Doc), e.function(e.info.Defs[decl.Name].Type(), decl, decl.Body)}
			decls = append(decls, list{e.pos(decl.Pos()), variant("Func", function)})
		case *ast.GenDecl:
			decls = append(decls, e.specs(decl, false)...)
		}
	}
	decls = append(decls, e.commentsBefore(file.FileEnd)...)
	fileVersion := e.info.FileVersions[file]
	sharedLoopVars := fileVersion != "" && version.Compare(version.Lang(fileVersion), "go1.22") < 0
	imports := each(file.Imports, func(spec *ast.ImportSpec) any { return e.info.PkgNameOf(spec).Imported().Path() })
	return list{name, imports, sharedLoopVars, linknames, decls, header, doc}
}

// specs exports a const, type or var declaration as statements. Package variables get their values from the initializers.
func (e *exporter) specs(decl *ast.GenDecl, local bool) (all list) {
	for _, spec := range decl.Specs {
		all = append(all, e.commentsFor(spec)...)
		add := func(kind string, value any) { all = append(all, list{e.pos(spec.Pos()), variant(kind, value)}) }
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			if !spec.Assign.IsValid() {
				add("Type", list{e.object(e.info.Defs[spec.Name]), e.memberTexts(spec)})
			} else if !local {
				add("Const", list{}) // declares nothing, so the alias's doc is not taken for the next declaration's
			}
		case *ast.ImportSpec:
			add("Const", list{})
		case *ast.ValueSpec:
			names := each(spec.Names, func(name *ast.Ident) any { return e.object(e.info.Defs[name]) })
			switch {
			case decl.Tok == token.CONST:
				add("Const", names)
			case local:
				add("Var", list{names, e.exprs(spec.Values)})
			default:
				add("Global", list{names, append(directives(decl.Doc), directives(spec.Doc)...)})
			}
		}
		if !local {
			e.holdComments(spec)
		}
	}
	return all
}

func (e *exporter) function(typ types.Type, node ast.Node, body *ast.BlockStmt) any {
	sig := typ.(*types.Signature)
	vars := func(tuple *types.Tuple) list {
		all := list{}
		for v := range tuple.Variables() {
			all = append(all, e.object(v))
		}
		return all
	}
	var receiver, block any
	if sig.Recv() != nil {
		receiver = e.object(sig.Recv())
	}
	if held, isHeld := e.heldComments[body]; isHeld {
		e.comments = held
	}
	if body != nil {
		block = e.stmts(body.List, body.Rbrace)
	}
	return list{receiver, vars(sig.Params()), vars(sig.Results()), block, e.pos(node.End() - 1)}
}
