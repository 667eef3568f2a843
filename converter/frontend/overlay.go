package main

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"
)

// A declaration is one top-level name. Methods are named Type.Method.
type declaration struct {
	key       string
	name      *ast.Ident
	signature string
	marked    bool   // by //gosharp:replace
	remove    func() // takes it out of its file
}

// applyOverlays removes from Go's files what the overlay files declare, and reports stale overlays.
func applyOverlays(fset *token.FileSet, sources []sourceFile, files []*ast.File) (errors []string) {
	stale := func(d declaration, why string) {
		errors = append(errors, fmt.Sprintf("%s: stale overlay: %s %s", fset.Position(d.name.Pos()), d.key, why))
	}
	pending := map[string]declaration{}
	for i, file := range files {
		if sources[i].Overlay {
			for _, d := range declarations(file) {
				pending[d.key] = d
			}
		}
	}
	for i, file := range files {
		if sources[i].Overlay {
			continue
		}
		for _, original := range declarations(file) {
			replacement, replaced := pending[original.key]
			if !replaced {
				continue
			}
			if replacement.signature != original.signature {
				stale(replacement, "is now "+original.signature)
			}
			delete(pending, original.key)
			original.remove()
			dropLinkname(file, original.key)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(pending)) {
		if pending[key].marked {
			stale(pending[key], "replaces nothing")
		}
	}
	return errors
}

func declarations(file *ast.File) (all []declaration) {
	add := func(d declaration) {
		if d.key != "_" && d.key != "init" {
			all = append(all, d)
		}
	}
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			remove := func() {
				file.Decls = slices.DeleteFunc(file.Decls, func(d ast.Decl) bool { return d == decl })
				dropComments(file, decl, decl.Doc)
			}
			add(declaration{functionKey(decl), decl.Name, signature(decl.Type), marked(decl.Doc), remove})
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				remove := func() {
					decl.Specs = slices.DeleteFunc(decl.Specs, func(s ast.Spec) bool { return s == spec })
					if len(decl.Specs) == 0 { // go/ast cannot tell where an empty declaration ends
						file.Decls = slices.DeleteFunc(file.Decls, func(d ast.Decl) bool { return d == decl })
					}
					dropComments(file, spec, nil)
				}
				switch spec := spec.(type) {
				case *ast.TypeSpec:
					add(declaration{spec.Name.Name, spec.Name, "", marked(decl.Doc) || marked(spec.Doc), remove})
				case *ast.ValueSpec:
					for _, name := range spec.Names {
						d := declaration{name.Name, name, "", marked(decl.Doc) || marked(spec.Doc), remove}
						if decl.Tok == token.CONST || len(spec.Names) > 1 { // its neighbours count on its place
							d.remove = func() { name.Name = "_" }
						}
						add(d)
					}
				}
			}
		}
	}
	return all
}

func functionKey(decl *ast.FuncDecl) string {
	if decl.Recv == nil || len(decl.Recv.List) == 0 {
		return decl.Name.Name
	}
	receiver, _, _ := strings.Cut(types.ExprString(decl.Recv.List[0].Type), "[")
	return strings.TrimPrefix(receiver, "*") + "." + decl.Name.Name
}

// signature spells a function's type without its parameters' names.
func signature(f *ast.FuncType) string {
	list := func(fields *ast.FieldList) string {
		var all []string
		if fields != nil {
			for _, field := range fields.List {
				all = append(all, slices.Repeat([]string{types.ExprString(field.Type)}, max(1, len(field.Names)))...)
			}
		}
		return "(" + strings.Join(all, ", ") + ")"
	}
	return "func" + list(f.Params) + " " + list(f.Results)
}

func marked(doc *ast.CommentGroup) bool {
	return doc != nil && slices.ContainsFunc(doc.List, func(c *ast.Comment) bool { return c.Text == "//gosharp:replace" })
}

func dropComments(file *ast.File, within ast.Node, doc *ast.CommentGroup) {
	file.Comments = slices.DeleteFunc(file.Comments, func(group *ast.CommentGroup) bool {
		return group == doc || len(group.List) > 0 && within.Pos() <= group.Pos() && group.End() <= within.End()
	})
}

func dropLinkname(file *ast.File, name string) {
	for _, group := range file.Comments {
		group.List = slices.DeleteFunc(group.List, func(c *ast.Comment) bool {
			return strings.HasPrefix(c.Text+" ", "//go:linkname "+name+" ")
		})
	}
}
