package godebug

import (
	"internal/runtime/syscall/linux"
	"unsafe"
)

//gosharp:replace
//gosharp:bind Godebug.Watch
func setUpdate(update func(string, string))

//gosharp:replace
//gosharp:bind Godebug.RegisterMetric
func registerMetric(name string, read func() uint64)

// golib counts no settings of its own.
//
//gosharp:replace
func setNewIncNonDefault(newIncNonDefault func(string) func()) {}

//gosharp:replace
func write(fd uintptr, p unsafe.Pointer, n int32) int32 {
	const sysWrite = 1
	written, _, _ := linux.Syscall6(sysWrite, fd, uintptr(p), uintptr(n), 0, 0, 0)
	return int32(written)
}
