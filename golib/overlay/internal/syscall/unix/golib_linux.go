package unix

import "syscall"

//gosharp:replace
func fcntl(fd int32, cmd int32, arg int32) (int32, int32) {
	result, _, errno := syscall.RawSyscall(syscall.SYS_FCNTL, uintptr(fd), uintptr(cmd), uintptr(arg))
	return int32(result), int32(errno)
}

// The vDSO is not used, so the caller makes the system call.
//
//gosharp:replace
func vgetrandom(p []byte, flags uint32) (ret int, supported bool) { return -1, false }
