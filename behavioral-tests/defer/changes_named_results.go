// A deferred closure sees and changes named results only.
package main

func named() (n int) { defer func() { n *= 2 }(); return 21 }

func unnamed() int { n := 21; defer func() { n *= 2 }(); return n }

func rescued() (n int, message string) {
	defer func() { message = recover().(string) }()
	n = 7
	panic("rescued")
}

func zeroed() int { defer func() { recover() }(); panic(1) }

func main() { println(named(), unnamed(), zeroed()); println(rescued()) }
