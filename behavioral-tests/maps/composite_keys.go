// Structs, arrays, pointers and interfaces are keys by ==.
package main

type key struct {
	name string
	at   [2]int
}

type id int

func main() {
	prefix := "a"
	m := map[key][]int{{"ab", [2]int{1, 2}}: {1}}
	k := key{prefix + "b", [2]int{1, 2}}
	m[k] = append(m[k], 2)
	println(len(m), len(m[k]))
	p, q := new(int), new(int)
	mixed := map[any]string{1: "int", id(1): "id", int64(1): "int64", p: "p", k: "key", nil: "nil"}
	println(len(mixed), mixed[1], mixed[id(1)], mixed[p], mixed[q] == "", mixed[k], mixed[nil])
}
