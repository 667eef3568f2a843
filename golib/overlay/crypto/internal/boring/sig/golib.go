package sig

// In Go these only leave marks in the machine code.

//gosharp:replace
func BoringCrypto() {}

//gosharp:replace
func FIPSOnly() {}

//gosharp:replace
func StandardCrypto() {}
