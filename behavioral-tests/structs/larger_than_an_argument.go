// A struct too large to be an argument can still be made from a literal.
package main

type table struct {
	cells [1 << 15]int64
	used  int
}

var global = table{used: 1}

func grow(t *table) *table { t.used++; return t }

func main() {
	local := table{used: 10}
	println(grow(&table{used: 5}).used, grow(&local).used, grow(&global).used)
}
