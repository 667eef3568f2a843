package sync

//gosharp:replace
//gosharp:bind Semaphore.AcquireMutex
func runtime_SemacquireMutex(s *uint32, lifo bool, skipframes int)

//gosharp:replace
//gosharp:bind Semaphore.Release
func runtime_Semrelease(s *uint32, handoff bool, skipframes int)

//gosharp:replace
//gosharp:bind Semaphore.CanSpin
func runtime_canSpin(i int) bool

//gosharp:replace
//gosharp:bind Semaphore.Spin
func runtime_doSpin()

//gosharp:replace
//gosharp:bind Clock.Monotonic
func runtime_nanotime() int64

//gosharp:replace
//gosharp:bind Crash.Throw
func throw(string)

//gosharp:replace
//gosharp:bind Crash.Throw
func fatal(string)
