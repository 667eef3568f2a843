package strconv

//gosharp:replace
//gosharp:bind Floats.ToBits
func float64bits(f float64) uint64

//gosharp:replace
//gosharp:bind Floats.ToBits
func float32bits(f float32) uint32

//gosharp:replace
//gosharp:bind Floats.FromBits
func float64frombits(b uint64) float64

//gosharp:replace
//gosharp:bind Floats.FromBits
func float32frombits(b uint32) float32
