package runtime

// What other packages, in the library and outside it, reach by //go:linkname.

//gosharp:bind Clock.Monotonic
func nanotime() int64

//gosharp:bind Machine.Random
func rand() uint64

func fastrand() uint32          { return uint32(rand()) }
func fastrand64() uint64        { return rand() }
func fastrandn(n uint32) uint32 { return uint32(uint64(fastrand()) * uint64(n) >> 32) }

//gosharp:bind Crash.Throw
func throw(message string)

//gosharp:bind FinalizerQueue.AwaitEmpty
func blockUntilEmptyFinalizerQueue(timeout int64) bool
