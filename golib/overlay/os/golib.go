package os

//gosharp:replace
//gosharp:bind Process.Arguments
func runtime_args() []string

// There are no coverage counters or race reports to write.
//
//gosharp:replace
func runtime_beforeExit(exitCode int) {}

//gosharp:replace
//gosharp:bind Signals.BrokenPipe
func sigpipe()
