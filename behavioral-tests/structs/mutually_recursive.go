// Types may refer to each other through pointers, slices, maps and arrays.
package main

type author struct {
	name  string
	books []book
	best  *book
}

type book struct {
	title   string
	by      *author
	related map[string]book
}

type tree struct{ children [][2]tree }

type list []list

func main() {
	a := &author{name: "Ann"}
	a.books = append(a.books, book{title: "One", by: a})
	a.best = &a.books[0]
	a.best.related = map[string]book{"self": *a.best}
	println(a.books[0].related["self"].by.best.title)
	t := tree{make([][2]tree, 1)}
	t.children[0][1].children = t.children
	println(len(t.children[0][1].children), len(list{nil, {nil, nil}}[1]))
}
