// Names may differ only in case, or lie outside ASCII.
package main

import "fmt"

type item struct{ name, Name string }

type Item struct{ größe int }

func (i item) get() string { return i.name }

func (i item) Get() string { return i.Name }

func 合計(α, β int) int { return α + β }

func main() {
	i, _i, i_, i1 := item{"lower", "upper"}, 1, 2, 3
	fmt.Printf("%s %s %+v %d\n", i.get(), i.Get(), Item{4}, 合計(_i+i_, i1))
}
