package rand

//gosharp:replace
//gosharp:bind Crash.Throw
func fatal(string)
