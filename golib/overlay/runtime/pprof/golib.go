package pprof

import (
	"errors"
	"internal/profilerecord"
	"io"
	"runtime"
	"unsafe"
)

// Labels, custom profiles and the goroutine profile work. The rest is refused.

func unsupported(profile string) error {
	return errors.New("gosharp: the " + profile + " profile is not supported")
}

//gosharp:replace
func StartCPUProfile(w io.Writer) error { return unsupported("CPU") }

//gosharp:replace
func writeHeapInternal(w io.Writer, debug int, defaultSampleType string) error {
	return unsupported("heap")
}

//gosharp:replace
func writeThreadCreate(w io.Writer, debug int) error { return unsupported("threadcreate") }

//gosharp:replace
func writeBlock(w io.Writer, debug int) error { return unsupported("block") }

//gosharp:replace
func writeMutex(w io.Writer, debug int) error { return unsupported("mutex") }

// A list of profiles, such as net/http/pprof's index, asks each for its count. These hold no records.

//gosharp:replace
func countHeap() int { return 0 }

//gosharp:replace
func countThreadCreate() int { return 0 }

//gosharp:replace
func countBlock() int { return 0 }

//gosharp:replace
func countMutex() int { return 0 }

//gosharp:bind CallStack.EachGoroutine
func eachGoroutine(report func(stack []uintptr, labels unsafe.Pointer))

//gosharp:replace
func pprof_goroutineProfileWithLabels(p []profilerecord.StackRecord, labels []unsafe.Pointer) (n int, ok bool) {
	if count := runtime.NumGoroutine(); count > len(p) {
		return count, false
	}
	eachGoroutine(func(stack []uintptr, set unsafe.Pointer) {
		if n < len(p) {
			p[n].Stack = stack
		}
		if n < len(labels) {
			labels[n] = set
		}
		n++
	})
	return n, n <= len(p)
}

//gosharp:replace
//gosharp:bind GoroutineLocals.SetLabels
func runtime_setProfLabel(labels unsafe.Pointer)

//gosharp:replace
//gosharp:bind GoroutineLocals.Labels
func runtime_getProfLabel() unsafe.Pointer

//gosharp:replace
func runtime_FrameStartLine(f *runtime.Frame) int {
	_, line := f.Func.FileLine(f.Entry)
	return line
}

//gosharp:replace
func runtime_FrameSymbolName(f *runtime.Frame) string { return f.Function }

// No program counter stands for inlined frames.
//
//gosharp:replace
func runtime_expandFinalInlineFrame(stk []uintptr) []uintptr { return stk }
