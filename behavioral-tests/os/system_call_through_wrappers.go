// An address reaches the kernel through functions that only hand it on.
package main

import (
	"fmt"
	"syscall"
	"unsafe"
)

func call(trap, first, second uintptr) (errno syscall.Errno) {
	func() { _, _, errno = syscall.Syscall(trap, first, second, 0) }()
	return errno
}

func access(path, mode uintptr) syscall.Errno { return call(syscall.SYS_ACCESS, path, mode) }

func main() {
	for _, name := range []string{"/", "/no/such/file"} {
		path := append([]byte(name), 0)
		fmt.Println(name, access(uintptr(unsafe.Pointer(&path[0])), 0))
	}
	var pipe [2]int32
	fmt.Println(call(syscall.SYS_PIPE2, uintptr(unsafe.Pointer(&pipe)), 0), pipe[0] > 2, pipe[1] > pipe[0])
}
