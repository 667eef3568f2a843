package fips140

//gosharp:replace
//gosharp:bind Crash.Throw
func fatal(string)

//gosharp:replace
//gosharp:bind GoroutineLocals.FipsIndicator
func getIndicator() uint8

//gosharp:replace
//gosharp:bind GoroutineLocals.SetFipsIndicator
func setIndicator(uint8)
