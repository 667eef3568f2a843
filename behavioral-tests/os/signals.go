package main

import (
	"os"
	"os/signal"
	"syscall"
)

func main() {
	// Go programs survive this one unless they ask for it.
	syscall.Kill(os.Getpid(), syscall.SIGUSR2)

	received := make(chan os.Signal, 1)
	for _, wanted := range []syscall.Signal{syscall.SIGUSR1, syscall.SIGTERM, syscall.SIGQUIT} {
		signal.Notify(received, wanted)
		syscall.Kill(os.Getpid(), wanted)
		println((<-received).String())
	}
	signal.Ignore(syscall.SIGTERM)
	syscall.Kill(os.Getpid(), syscall.SIGTERM)
	println(signal.Ignored(syscall.SIGTERM))
}
