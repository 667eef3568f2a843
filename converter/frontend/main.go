// Frontend type-checks Go packages and writes their typed trees. docs/frontend.md has the protocol.
package main

import (
	"encoding/json"
	"fmt"
	"go/token"
	"go/types"
	"os"
	"runtime"
	"runtime/debug"
	"sync"
)

type sourceFile struct {
	Path, Name string
	Overlay    bool
}

// A unit is one package of the request. Its types are ready once done is closed, and nil if it has errors.
type unit struct {
	ID, Path, GoVersion, Out string
	Files                    []sourceFile
	Imports                  map[string]string

	done  chan struct{}
	types *types.Package
}

type report struct {
	ID     string   `json:"id"`
	Errors []string `json:"errors"`
}

func main() {
	debug.SetGCPercent(400)
	var request struct{ Packages []*unit }
	if err := json.NewDecoder(os.Stdin).Decode(&request); err != nil {
		fmt.Fprintln(os.Stderr, "reading the request:", err)
		os.Exit(2)
	}
	units := map[string]*unit{}
	for _, u := range request.Packages {
		u.done = make(chan struct{})
		units[u.ID] = u
	}

	fset := token.NewFileSet()
	reports := json.NewEncoder(os.Stdout)
	var printing sync.Mutex
	var running sync.WaitGroup
	// Slots are taken in dependency order, so the oldest holder never waits for an import.
	slots := make(chan struct{}, 2*runtime.GOMAXPROCS(0))
	for _, u := range request.Packages {
		slots <- struct{}{}
		running.Go(func() {
			errors := u.process(fset, units)
			<-slots
			if u.Out == "" {
				return
			}
			printing.Lock()
			defer printing.Unlock()
			if err := reports.Encode(report{u.ID, append([]string{}, errors...)}); err != nil {
				os.Exit(2)
			}
		})
	}
	running.Wait()
}

// process checks the package, writes its tree if one is wanted, and returns its errors.
func (u *unit) process(fset *token.FileSet, units map[string]*unit) []string {
	files, info, errors := u.check(fset, units)
	close(u.done)
	if len(errors) > 0 || u.Out == "" {
		return errors
	}
	tree, err := json.Marshal(export(fset, u.types, files, info))
	if err == nil {
		err = os.WriteFile(u.Out, tree, 0o666)
	}
	if err != nil {
		return []string{err.Error()}
	}
	return nil
}
