// An uncaught panic runs the deferred calls, prints its value and exits with 2.
package main

func main() { defer println("deferred"); panic("something broke") }
