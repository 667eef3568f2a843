package poll

import (
	"syscall"
	"unsafe"
)

//gosharp:replace
//gosharp:bind Semaphore.Acquire
func runtime_Semacquire(sema *uint32)

//gosharp:replace
//gosharp:bind Semaphore.Release
func runtime_Semrelease(sema *uint32)

//gosharp:replace
//gosharp:bind Poller.Create
func runtime_pollServerInit()

//gosharp:replace
//gosharp:bind Poller.Open
func runtime_pollOpen(fd uintptr) (uintptr, int)

//gosharp:replace
//gosharp:bind Poller.Close
func runtime_pollClose(ctx uintptr)

//gosharp:replace
//gosharp:bind Poller.IsOwnDescriptor
func runtime_isPollServerDescriptor(fd uintptr) bool

//gosharp:replace
//gosharp:bind PolledFile.Prepare
func runtime_pollReset(ctx uintptr, mode int) int

//gosharp:replace
//gosharp:bind PolledFile.Wait
func runtime_pollWait(ctx uintptr, mode int) int

//gosharp:replace
//gosharp:bind PolledFile.SetDeadline
func runtime_pollSetDeadline(ctx uintptr, d int64, mode int)

//gosharp:replace
//gosharp:bind PolledFile.Evict
func runtime_pollUnblock(ctx uintptr)

//gosharp:bind Pins.Hold
func hold(pins *unsafe.Pointer, ptr unsafe.Pointer) uintptr

//gosharp:bind Pins.Release
func release(pins *unsafe.Pointer)

// The kernel cannot read an Iovec, whose pointer is two words, so it gets a copy with addresses.
//
//gosharp:replace
func writev(fd int, iovecs []syscall.Iovec) (uintptr, error) {
	var pins unsafe.Pointer
	defer release(&pins)
	vectors := make([][2]uintptr, len(iovecs))
	for i, iovec := range iovecs {
		vectors[i] = [2]uintptr{hold(&pins, unsafe.Pointer(iovec.Base)), uintptr(iovec.Len)}
	}
	// The caller tries again after EINTR.
	n, _, errno := syscall.Syscall(syscall.SYS_WRITEV, uintptr(fd), uintptr(unsafe.Pointer(&vectors[0])), uintptr(len(vectors)))
	if errno != 0 {
		return n, errno
	}
	return n, nil
}
