package runtime

// MemStats describes the CLR's heap. What the CLR does not measure is zero.
type MemStats struct {
	Alloc, TotalAlloc, Sys, Lookups uint64

	// The CLR counts bytes and not objects. These are upper bounds, which are exact when nothing is allocated.
	Mallocs, Frees uint64

	HeapAlloc, HeapSys, HeapIdle, HeapInuse, HeapReleased, HeapObjects uint64
	StackInuse, StackSys, MSpanInuse, MSpanSys, MCacheInuse, MCacheSys uint64
	BuckHashSys, GCSys, OtherSys, NextGC, LastGC, PauseTotalNs         uint64

	PauseNs, PauseEnd  [256]uint64
	NumGC, NumForcedGC uint32
	GCCPUFraction      float64
	EnableGC, DebugGC  bool
	BySize             [61]struct {
		Size           uint32
		Mallocs, Frees uint64
	}
}

const smallestObject = 24

//gosharp:bind Collector.Sizes
func heapSizes() (live, total, committed uint64)

//gosharp:bind Collector.Cycles
func heapCycles() (count, forced uint32, paused uint64)

func ReadMemStats(m *MemStats) {
	live, total, committed := heapSizes()
	*m = MemStats{}
	m.Alloc, m.HeapAlloc, m.HeapInuse = live, live, live
	m.Sys, m.HeapSys, m.HeapIdle = committed, committed, committed-live
	m.TotalAlloc = total
	m.Mallocs, m.HeapObjects = total/smallestObject, min(live, total)/smallestObject
	m.Frees = m.Mallocs - m.HeapObjects
	m.NumGC, m.NumForcedGC, m.PauseTotalNs = heapCycles()
	m.EnableGC = true
}
