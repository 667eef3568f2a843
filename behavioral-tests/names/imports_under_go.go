// Import paths that start with "go" collide with nothing.
package main

import (
	"fmt"
	"go/ast"
	"go/token"
)

func main() {
	fmt.Println(ast.NewIdent("Name").IsExported(), token.ARROW, token.Lookup("func").IsKeyword())
}
