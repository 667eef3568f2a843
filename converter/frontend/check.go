package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"os"
	"slices"
	"strings"
)

type importer func(path string) (*types.Package, error)

func (i importer) Import(path string) (*types.Package, error) { return i(path) }

// check parses and type-checks the package, and sets its types.
func (u *unit) check(fset *token.FileSet, units map[string]*unit) (files []*ast.File, info *types.Info, errors []string) {
	if files, errors = u.parse(fset); len(errors) > 0 {
		return nil, nil, errors
	}
	if errors = checkLimits(fset, files); len(errors) > 0 {
		return nil, nil, errors
	}
	overlaid := slices.ContainsFunc(u.Files, func(f sourceFile) bool { return f.Overlay })
	if overlaid {
		errors = applyOverlays(fset, u.Files, files)
	}
	config := types.Config{
		GoVersion:        u.GoVersion,
		IgnoreFuncBodies: u.Out == "",
		Sizes:            types.SizesFor("gc", "amd64"),
		Importer: importer(func(path string) (*types.Package, error) {
			if path == "unsafe" {
				return types.Unsafe, nil
			}
			imported, known := units[u.Imports[path]]
			if !known {
				return nil, fmt.Errorf("it is not in the request")
			}
			if <-imported.done; imported.types == nil {
				return nil, fmt.Errorf("it has errors")
			}
			return imported.types, nil
		}),
		Error: func(err error) {
			if !overlaid || !overlaysCause(err.(types.Error)) {
				errors = append(errors, err.Error())
			}
		},
	}
	if u.Out != "" {
		info = &types.Info{
			Types:        map[ast.Expr]types.TypeAndValue{},
			Instances:    map[*ast.Ident]types.Instance{},
			Defs:         map[*ast.Ident]types.Object{},
			Uses:         map[*ast.Ident]types.Object{},
			Implicits:    map[ast.Node]types.Object{},
			Selections:   map[*ast.SelectorExpr]*types.Selection{},
			FileVersions: map[*ast.File]string{},
		}
	}
	if checked, _ := config.Check(u.Path, fset, files, info); len(errors) == 0 {
		u.types = checked
	}
	return files, info, errors
}

// overlaysCause reports whether a correct overlay can lead to the error.
func overlaysCause(err types.Error) bool {
	return err.Soft && (strings.Contains(err.Msg, "imported") || strings.Contains(err.Msg, "function body"))
}

func (u *unit) parse(fset *token.FileSet) (files []*ast.File, errors []string) {
	for _, source := range u.Files {
		text, err := os.ReadFile(source.Path)
		if err != nil {
			return nil, []string{err.Error()}
		}
		mode := parser.SkipObjectResolution
		if u.Out != "" || source.Overlay {
			mode |= parser.ParseComments
		}
		file, err := parser.ParseFile(fset, source.Name, text, mode)
		if list, failed := err.(scanner.ErrorList); failed {
			for _, e := range list {
				errors = append(errors, e.Error())
			}
		}
		files = append(files, file)
	}
	return files, errors
}
