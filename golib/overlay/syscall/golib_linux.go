package syscall

import "unsafe"

//gosharp:replace
//gosharp:bind Process.Variables
func runtime_envs() []string

//gosharp:replace
//gosharp:bind Kernel.PageSize
func Getpagesize() int

//gosharp:replace
//gosharp:bind Process.Exit
func Exit(code int)

//gosharp:bind Godebug.Changed
func godebugChanged(value string)

//gosharp:replace
func runtimeSetenv(k, v string) {
	if k == "GODEBUG" {
		godebugChanged(v)
	}
}

//gosharp:replace
func runtimeUnsetenv(k string) { runtimeSetenv(k, "") }

//gosharp:replace
func runtimeClearenv(env map[string]int) { godebugChanged("") }

// A goroutine has its thread to itself, so the scheduler need not hear of a system call.

//gosharp:replace
func runtime_entersyscall() {}

//gosharp:replace
func runtime_exitsyscall() {}

//gosharp:replace
func rawSyscallNoError(trap, a1, a2, a3 uintptr) (r1, r2 uintptr) {
	r1, r2, _ = RawSyscall(trap, a1, a2, a3)
	return r1, r2
}

//gosharp:replace
func gettimeofday(tv *Timeval) (err Errno) {
	_, _, err = RawSyscall(SYS_GETTIMEOFDAY, uintptr(unsafe.Pointer(tv)), 0, 0)
	return err
}

//gosharp:bind Libc.Call
func libc(function string, a, b, c, d, e, f uintptr) (result, errno int32)

// Only the C library can reach the CLR's threads, and it does so for the calls that change credentials.
//
//gosharp:replace
func runtime_doAllThreadsSyscall(trap, a1, a2, a3, a4, a5, a6 uintptr) (r1, r2, err uintptr) {
	function, ok := map[uintptr]string{
		SYS_SETUID: "setuid", SYS_SETREUID: "setreuid", SYS_SETRESUID: "setresuid",
		SYS_SETGID: "setgid", SYS_SETREGID: "setregid", SYS_SETRESGID: "setresgid",
		SYS_SETGROUPS: "setgroups",
	}[trap]
	if !ok {
		return ^uintptr(0), 0, uintptr(ENOTSUP)
	}
	if result, errno := libc(function, a1, a2, a3, 0, 0, 0); result != 0 {
		return ^uintptr(0), 0, uintptr(errno)
	}
	return 0, 0, 0
}
