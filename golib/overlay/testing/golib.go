package testing

//gosharp:bind Settings.Get
func setting(name string) string

// Go's linker sets this in a test executable.
//
//gosharp:replace
var testBinary = setting("TestBinary")
