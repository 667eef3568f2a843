package math

//gosharp:replace
//gosharp:bind Floats.ToBits
func Float64bits(f float64) uint64

//gosharp:replace
//gosharp:bind Floats.ToBits
func Float32bits(f float32) uint32

//gosharp:replace
//gosharp:bind Floats.FromBits
func Float64frombits(b uint64) float64

//gosharp:replace
//gosharp:bind Floats.FromBits
func Float32frombits(b uint32) float32

//gosharp:replace
//gosharp:bind Floats.Abs
func Abs(x float64) float64

//gosharp:replace
//gosharp:bind Floats.Sqrt
func Sqrt(x float64) float64

//gosharp:replace
//gosharp:bind Floats.Floor
func archFloor(x float64) float64

//gosharp:replace
//gosharp:bind Floats.Ceiling
func archCeil(x float64) float64

//gosharp:replace
//gosharp:bind Floats.Truncate
func archTrunc(x float64) float64

//gosharp:replace
//gosharp:bind Floats.RoundToEven
func RoundToEven(x float64) float64

//gosharp:replace
//gosharp:bind Floats.FusedMultiplyAdd
func FMA(x, y, z float64) float64

//gosharp:replace
//gosharp:bind Floats.Exp
func archExp(x float64) float64

// The assembly of these computes what the portable code does, but for the logarithm of a subnormal, which it gets wrong.

//gosharp:replace
func archMax(x, y float64) float64 { return max(x, y) }

//gosharp:replace
func archMin(x, y float64) float64 { return min(x, y) }

//gosharp:replace
func archHypot(p, q float64) float64 { return hypot(p, q) }

//gosharp:replace
func archLog(x float64) float64 { return log(x) }
