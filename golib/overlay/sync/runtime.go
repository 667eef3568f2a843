package sync

//gosharp:bind Semaphore.Acquire
func runtime_Semacquire(s *uint32)

//gosharp:bind Semaphore.AcquireWaitGroup
func runtime_SemacquireWaitGroup(s *uint32, synctestDurable bool)

//gosharp:bind Semaphore.AcquireReader
func runtime_SemacquireRWMutexR(s *uint32, lifo bool, skipframes int)

//gosharp:bind Semaphore.AcquireWriter
func runtime_SemacquireRWMutex(s *uint32, lifo bool, skipframes int)

//gosharp:bind Semaphore.Release
func runtime_Semrelease(s *uint32, handoff bool, skipframes int)

//gosharp:bind Crash.Throw
func throw(string)

//gosharp:bind Crash.Throw
func fatal(string)
