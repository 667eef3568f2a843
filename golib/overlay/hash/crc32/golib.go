package crc32

// The portable tables stand in for the assembly.

//gosharp:replace
func archAvailableCastagnoli() bool { return false }

//gosharp:replace
func archAvailableIEEE() bool { return false }
