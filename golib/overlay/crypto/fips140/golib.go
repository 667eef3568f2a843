package fips140

//gosharp:replace
//gosharp:bind GoroutineLocals.BypassesFips
func isBypassed() bool

//gosharp:bind GoroutineLocals.SetBypassesFips
func setBypassed(bypassed bool)

//gosharp:replace
func setBypass() { setBypassed(true) }

//gosharp:replace
func unsetBypass() { setBypassed(false) }
