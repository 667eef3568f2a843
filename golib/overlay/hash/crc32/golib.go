package crc32

// Long input is folded by carry-less multiplication, and the portable tables finish what is left.
type folder struct {
	table  *slicing8Table
	powers [4]uint64
}

const foldedBlock = 64

var ieeeFolder, castagnoliFolder *folder

func newFolder(polynomial uint32) *folder {
	f := &folder{table: slicingMakeTable(polynomial)}
	for i, exponent := range [...]int{544, 480, 160, 96} {
		f.powers[i] = power(polynomial, exponent)
	}
	return f
}

func (f *folder) update(crc uint32, p []byte) uint32 {
	if whole := len(p) &^ (foldedBlock - 1); whole > 0 {
		folded := fold(^crc, p[:whole], &f.powers)
		crc, p = slicingUpdate(^uint32(0), f.table, folded[:]), p[whole:]
	}
	return slicingUpdate(crc, f.table, p)
}

//gosharp:bind Checksums.Power
func power(polynomial uint32, exponent int) uint64

//gosharp:bind Checksums.Fold
//go:noescape
func fold(state uint32, blocks []byte, powers *[4]uint64) [16]byte

//gosharp:replace
//gosharp:bind Checksums.CanFold
func archAvailableCastagnoli() bool

//gosharp:replace
//gosharp:bind Checksums.CanFold
func archAvailableIEEE() bool

//gosharp:replace
func archInitCastagnoli() { castagnoliFolder = newFolder(Castagnoli) }

//gosharp:replace
func archInitIEEE() { ieeeFolder = newFolder(IEEE) }

//gosharp:replace
func archUpdateCastagnoli(crc uint32, p []byte) uint32 { return castagnoliFolder.update(crc, p) }

//gosharp:replace
func archUpdateIEEE(crc uint32, p []byte) uint32 { return ieeeFolder.update(crc, p) }
