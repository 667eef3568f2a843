package sysrand

//gosharp:replace
//gosharp:bind Crash.Throw
func fatal(string)
