// A method value keeps the receiver that it was made with.
package main

type box struct{ n int }

func (b box) get() int { return b.n }

func (b *box) peek() int { return b.n }

func after(f func() int, change func()) int { change(); return f() }

func main() {
	b := box{1}
	get, peek := b.get, b.peek
	b.n = 2
	println(get(), peek(), after(b.get, func() { b.n = 3 }))
	var i interface{ get() int } = b
	bound := i.get
	i = box{4}
	println(bound(), i.get())
}
