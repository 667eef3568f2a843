// An array of arrays is one value, indexed by any integer type.
package main

func grid() [2][3]int { return [2][3]int{{1, 2, 3}, {1: 5}} }

func main() {
	g := grid()
	row := g[1]
	var i uint8 = 1
	var j int64 = 2
	g[i][j] = 9
	p := &g[0]
	p[1]++
	s := g[0][1:]
	s[1] = 7
	println(len(g), cap(p), row[2], g[1][2], g[0][1], g[0][2], grid()[i][1])
}
