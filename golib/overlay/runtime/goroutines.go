package runtime

//gosharp:bind Crash.Goexit
func Goexit()

//gosharp:bind Scheduler.Yield
func Gosched()

//gosharp:bind Scheduler.NumGoroutine
func NumGoroutine() int

//gosharp:bind Scheduler.NumCpu
func NumCPU() int

//gosharp:bind Scheduler.MaxProcessors
func GOMAXPROCS(n int) int

//gosharp:bind Scheduler.ResetMaxProcessors
func SetDefaultGOMAXPROCS()

//gosharp:bind Scheduler.LockThread
func LockOSThread()

//gosharp:bind Scheduler.UnlockThread
func UnlockOSThread()

// NumCgoCall is always zero: there is no cgo.
func NumCgoCall() int64 { return 0 }
