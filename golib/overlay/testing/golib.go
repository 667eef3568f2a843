package testing

//gosharp:bind Settings.Get
func setting(name string) string

// Go's linker sets this in a test executable.
//
//gosharp:replace
var testBinary = setting("TestBinary")

//gosharp:bind Allocations.During
func allocationsDuring(f func()) uint64

// MemStats has only an upper bound on the number of objects, so each run is counted by itself.
//
//gosharp:replace
func AllocsPerRun(runs int, f func()) (avg float64) {
	if parallelStart.Load() != parallelStop.Load() {
		panic("testing: AllocsPerRun called during parallel test")
	}
	allocationsDuring(f) // Not counted: the first run fills caches.
	var total uint64
	for range runs {
		total += allocationsDuring(f)
	}
	return float64(total / uint64(runs))
}
