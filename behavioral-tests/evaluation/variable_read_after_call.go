// A variable beside a call that changes it is read after the call.
package main

func fill(p *int) int { *p = 42; return 1 }

func filled() (int, int) { var v int; return v, fill(&v) }

func main() {
	println(filled())
	v := 0
	s := []int{v, fill(&v)}
	w := 0
	sum := w + fill(&w)
	println(s[0], sum)
}
