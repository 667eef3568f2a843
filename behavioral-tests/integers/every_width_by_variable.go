// Division by -1 and shifts past the width hold for each integer type, not only for the usual ones.
package main

func main() {
	minusOne, wide := -1, uint(70)
	println(int(7)/minusOne, int32(7)/int32(minusOne), int64(7)/int64(minusOne))
	println(int(7)%minusOne, int32(7)%int32(minusOne), int64(7)%int64(minusOne))
	println(int32(-7)<<wide, uint32(7)<<wide, int64(-7)<<wide, uint64(7)<<wide, int(-7)<<wide, uint(7)<<wide)
	println(int32(-700)>>wide, uint32(700)>>wide, int64(-700)>>wide, uint64(700)>>wide, int(-700)>>wide, uint(700)>>wide)
}
