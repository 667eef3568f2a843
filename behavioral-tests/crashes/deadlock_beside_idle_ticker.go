package main

import "time"

func main() {
	ticker := time.NewTicker(time.Millisecond)
	<-ticker.C
	println("nobody waits for the ticker now")
	select {}
}
