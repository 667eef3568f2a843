package signal

//gosharp:replace
//gosharp:bind Signals.Enable
func signal_enable(uint32)

//gosharp:replace
//gosharp:bind Signals.Disable
func signal_disable(uint32)

//gosharp:replace
//gosharp:bind Signals.Ignore
func signal_ignore(uint32)

//gosharp:replace
//gosharp:bind Signals.IsIgnored
func signal_ignored(uint32) bool

//gosharp:replace
//gosharp:bind Signals.Receive
func signal_recv() uint32

//gosharp:replace
//gosharp:bind Signals.AwaitIdle
func signalWaitUntilIdle()
