// A value assigned to the blank identifier is still evaluated.
package main

var _ = note("package level")

func note(s string) int { println(s); return len(s) }

func second(_ int, b int, _ string) int { return b }

func unnamed(int, string) {}

func _() {}

func main() {
	_ = note("assigned")
	_, n := note("left"), note("right")
	var _, _ = note("a"), note("b")
	unnamed(note("argument"), "")
	println(second(1, n, ""))
}
