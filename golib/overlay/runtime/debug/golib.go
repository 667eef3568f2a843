package debug

import (
	"math"
	"runtime"
	"sync/atomic"
	"time"
)

// A limit is recorded and given back, but steers nothing: the CLR's collector and stacks have settings of their own.
type limit struct {
	value atomic.Pointer[int64]
}

var gcPercent, maxStack, maxThreads, memoryLimit limit

func (l *limit) swap(value, initial int64) int64 {
	if former := l.value.Swap(&value); former != nil {
		return *former
	}
	return initial
}

//gosharp:replace
func setGCPercent(percent int32) int32 { return int32(gcPercent.swap(int64(max(percent, -1)), 100)) }

//gosharp:replace
func setMaxStack(bytes int) int { return int(maxStack.swap(int64(bytes), 1e9)) }

//gosharp:replace
func setMaxThreads(threads int) int { return int(maxThreads.swap(int64(threads), 10000)) }

//gosharp:replace
func setMemoryLimit(bytes int64) int64 {
	if bytes >= 0 {
		return memoryLimit.swap(bytes, math.MaxInt64)
	}
	if current := memoryLimit.value.Load(); current != nil {
		return *current
	}
	return math.MaxInt64
}

//gosharp:replace
func setPanicOnFault(enabled bool) bool {
	if enabled {
		panic("gosharp: debug.SetPanicOnFault is not supported")
	}
	return false
}

// The CLR keeps no history of pauses, so there are only the count and the total.
//
//gosharp:replace
func ReadGCStats(stats *GCStats) {
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	clear(stats.PauseQuantiles)
	*stats = GCStats{NumGC: int64(memory.NumGC), PauseTotal: time.Duration(memory.PauseTotalNs), PauseQuantiles: stats.PauseQuantiles}
}

//gosharp:replace
//gosharp:bind Collector.ReturnMemory
func freeOSMemory()

//gosharp:replace
//gosharp:bind Crash.SetTraceback
func SetTraceback(level string)

//gosharp:replace
//gosharp:bind Crash.SetOutput
func runtime_setCrashFD(uintptr) uintptr

//gosharp:bind Settings.Get
func setting(name string) string

// ReadBuildInfo drops the markers that Go's linker puts at each end.
//
//gosharp:replace
func modinfo() string {
	const marker = "----------------"
	if info := setting("BuildInfo"); info != "" {
		return marker + info + marker
	}
	return ""
}
