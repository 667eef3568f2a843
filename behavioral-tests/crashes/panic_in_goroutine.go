// A panic in any goroutine ends the program, and no other can recover it.
package main

func main() {
	defer func() { recover(); println("never runs") }()
	go func() { defer println("goroutine's defer"); panic("in goroutine") }()
	select {}
}
