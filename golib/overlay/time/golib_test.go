package time_test

// Go's is linked to a variable of its runtime. Here a sleep is a futex wait, in nanoseconds.
//
//gosharp:replace
var haveHighResSleep = true
