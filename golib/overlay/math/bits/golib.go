package bits

//gosharp:replace
//gosharp:bind Bits.Length
func Len32(x uint32) int

//gosharp:replace
//gosharp:bind Bits.TrailingZeros
func TrailingZeros32(x uint32) int

//gosharp:replace
//gosharp:bind Bits.OnesCount
func OnesCount32(x uint32) int

//gosharp:replace
//gosharp:bind Bits.RotateLeft
func RotateLeft32(x uint32, k int) uint32

//gosharp:replace
//gosharp:bind Bits.ReverseBytes
func ReverseBytes32(x uint32) uint32

//gosharp:replace
//gosharp:bind Bits.Length
func Len64(x uint64) int

//gosharp:replace
//gosharp:bind Bits.TrailingZeros
func TrailingZeros64(x uint64) int

//gosharp:replace
//gosharp:bind Bits.OnesCount
func OnesCount64(x uint64) int

//gosharp:replace
//gosharp:bind Bits.RotateLeft
func RotateLeft64(x uint64, k int) uint64

//gosharp:replace
//gosharp:bind Bits.ReverseBytes
func ReverseBytes64(x uint64) uint64

//gosharp:replace
//gosharp:bind Bits.Multiply
func Mul64(x, y uint64) (hi, lo uint64)

//gosharp:bind Bits.Divide
func divideWide(hi, lo, y uint64) (quo, rem uint64)

//gosharp:replace
func Div64(hi, lo, y uint64) (quo, rem uint64) {
	if hi < y {
		return divideWide(hi, lo, y)
	}
	if y == 0 {
		panic(divideError)
	}
	panic(overflowError)
}

// arithmeticError is a runtime.Error. This package may not import runtime.
type arithmeticError string

func (e arithmeticError) RuntimeError() {}

func (e arithmeticError) Error() string { return "runtime error: " + string(e) }

//gosharp:replace
var overflowError error = arithmeticError("integer overflow")

//gosharp:replace
var divideError error = arithmeticError("integer divide by zero")
