// Package runtime is Go's runtime API on top of golib. It is below every program, so it imports nothing.
package runtime

const (
	// Compiler names the compiler whose build tag, sizes and behaviour converted code has. go/build and go/importer go by it.
	Compiler        = "gc"
	GOOS     string = "linux"
	GOARCH   string = "amd64"
)

//gosharp:bind Settings.Get
func setting(name string) string

//gosharp:bind Process.Variables
func environment() []string

// Version returns the version of the Go toolchain whose library was converted.
func Version() string { return setting("GoVersion") }

// GOROOT returns the variable of that name as it was at start, or else the root that the program was built with.
func GOROOT() string {
	const prefix = "GOROOT="
	for _, entry := range environment() {
		if len(entry) > len(prefix) && entry[:len(prefix)] == prefix {
			return entry[len(prefix):]
		}
	}
	return setting("GoRoot")
}
