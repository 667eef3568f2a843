// A local that holds references stays on the stack only while none is stored through a pointer to it.
package main

import (
	"fmt"
	"runtime"
	"strings"
)

type entry struct {
	name  string
	uses  int
	notes [2][]byte
}

func (e *entry) use() int           { e.uses++; return len(e.name) }
func (e *entry) itself() *entry     { return e }
func (e *entry) rename(name string) { e.name = name }
func (e *entry) renameTwice(name string) {
	e.rename(name + name)
}

var collect = runtime.GC

func fresh(n int) string { return strings.Repeat("x", n%5+1) }

func read(n int) int {
	e := entry{name: fresh(n)}
	if n%100_000 == 0 {
		collect()
	}
	return e.use() + e.itself().use() + e.uses
}

func written(n int) int {
	var direct, nested, returned, ranged, copied, asserted entry
	direct.rename(fresh(n))
	nested.renameTwice(fresh(n))
	returned.itself().name = fresh(n)
	p := &ranged
	for _, p.name = range []string{fresh(n)} {
	}
	copy(copied.notes[:], [][]byte{[]byte(fresh(n))})
	var held any = &asserted
	held.(*entry).notes[1] = []byte(fresh(n))
	return len(direct.name + nested.name + returned.name + ranged.name + string(copied.notes[0]) + string(asserted.notes[1]))
}

func main() {
	total := 0
	for n := range 300_000 {
		total += read(n) + written(n)
	}
	fmt.Println(total)
}
