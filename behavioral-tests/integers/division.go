// Division truncates, and the least integer divided by -1 is itself.
package main

func main() {
	for _, p := range [][2]int{{7, 2}, {-7, 2}, {7, -2}, {-7, -2}, {-1 << 63, -1}} {
		println(p[0]/p[1], p[0]%p[1])
	}
	var least, minus int32 = -1 << 31, -1
	var small int8 = -128
	println(least/minus, least%minus, least/-1, small/int8(minus))
	least /= minus
	println(least)
}
