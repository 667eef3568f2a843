package runtime

import "unsafe"

// The rates can be set, as programs do without asking for a profile. Reading any profile but that of goroutines is refused.

var MemProfileRate int = 512 * 1024

var mutexProfileFraction int

func SetBlockProfileRate(rate int) {}

func SetMutexProfileFraction(rate int) int {
	former := mutexProfileFraction
	if rate >= 0 {
		mutexProfileFraction = rate
	}
	return former
}

type StackRecord struct{ Stack0 [32]uintptr }

func (r *StackRecord) Stack() []uintptr { return untilZero(r.Stack0[:]) }

type BlockProfileRecord struct {
	Count, Cycles int64
	StackRecord
}

type MemProfileRecord struct {
	AllocBytes, FreeBytes     int64
	AllocObjects, FreeObjects int64
	Stack0                    [32]uintptr
}

func (r *MemProfileRecord) InUseBytes() int64   { return r.AllocBytes - r.FreeBytes }
func (r *MemProfileRecord) InUseObjects() int64 { return r.AllocObjects - r.FreeObjects }
func (r *MemProfileRecord) Stack() []uintptr    { return untilZero(r.Stack0[:]) }

func untilZero(stack []uintptr) []uintptr {
	n := 0
	for n < len(stack) && stack[n] != 0 {
		n++
	}
	return stack[:n]
}

//gosharp:bind CallStack.EachGoroutine
func eachGoroutine(report func(stack []uintptr, labels unsafe.Pointer))

// GoroutineProfile gives the number of goroutines, and their stacks if p has room for all.
func GoroutineProfile(p []StackRecord) (n int, ok bool) {
	var records []StackRecord
	eachGoroutine(func(stack []uintptr, _ unsafe.Pointer) {
		var record StackRecord
		copy(record.Stack0[:], stack)
		records = append(records, record)
	})
	if len(records) > len(p) {
		return len(records), false
	}
	return copy(p, records), true
}

func MemProfile(p []MemProfileRecord, inuseZero bool) (n int, ok bool) {
	panic(unsupported("runtime.MemProfile"))
}
func BlockProfile(p []BlockProfileRecord) (n int, ok bool) {
	panic(unsupported("runtime.BlockProfile"))
}
func MutexProfile(p []BlockProfileRecord) (n int, ok bool) {
	panic(unsupported("runtime.MutexProfile"))
}
func ThreadCreateProfile(p []StackRecord) (n int, ok bool) {
	panic(unsupported("runtime.ThreadCreateProfile"))
}
func CPUProfile() []byte { panic(unsupported("runtime.CPUProfile")) }
func Breakpoint()        { panic(unsupported("runtime.Breakpoint")) }

func SetCPUProfileRate(hz int) {
	if hz > 0 {
		panic(unsupported("CPU profiling"))
	}
}

func SetCgoTraceback(version int, traceback, context, symbolizer unsafe.Pointer) {
	panic(unsupported("runtime.SetCgoTraceback"))
}

// No trace can start, so there is never one to stop or read.

func StartTrace() error       { return unsupported("execution tracing") }
func StopTrace()              {}
func ReadTrace() (buf []byte) { return nil }
