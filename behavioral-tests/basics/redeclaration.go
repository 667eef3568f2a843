// A short declaration reuses the variables of its own scope.
package main

func pair(n int) (int, int) { return n, n * 2 }

func main() {
	a, b := pair(1)
	p := &a
	a, c := pair(5)
	println(*p, b, c)
	{
		a, d := pair(7)
		println(a, d, *p)
	}
}
