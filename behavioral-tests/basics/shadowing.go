// An inner variable is initialised from the outer one of the same name.
package main

var x = 1

func main() {
	println(x)
	x := x + 1
	{
		x := x * 10
		println(x)
	}
	if x := x + 5; x > 6 {
		x := x + 100
		println(x)
	}
	for x := x; x < 4; x++ {
		x := x * 2
		println(x)
	}
	{
		y := "inner first"
		println(y)
	}
	y := "outer later"
	println(x, y)
}
