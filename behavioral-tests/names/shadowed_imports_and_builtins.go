// A local may shadow an import or a predeclared name.
package main

import (
	"fmt"
	"strings"
)

func main() {
	upper := strings.ToUpper("a")
	strings := struct{ ToUpper func(string) string }{func(s string) string { return s + "?" }}
	len := func(string) int { return -1 }
	true, nil := false, 3

	type int = string
	var text int = "text"
	fmt.Println(upper, strings.ToUpper("a"), len(text), true, nil)
}
