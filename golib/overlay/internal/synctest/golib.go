package synctest

import "unsafe"

//gosharp:bind Bubble.Run
func run(f func()) (deadlock string)

//gosharp:bind Bubble.Wait
func wait() bool

//gosharp:bind Godebug.Value
func godebug(name string) string

type deadlockError string

func (e deadlockError) Error() string { return string(e) }

//gosharp:replace
func Run(f func()) {
	if async := godebug("asynctimerchan"); async != "" && async != "0" {
		panic("synctest.Run not supported with asynctimerchan!=0")
	}
	if IsInBubble() {
		panic("synctest.Run called from within a synctest bubble")
	}
	if deadlock := run(f); deadlock != "" {
		panic(deadlockError(deadlock))
	}
}

//gosharp:replace
func Wait() {
	if !IsInBubble() {
		panic("goroutine is not in a bubble")
	}
	if !wait() {
		panic("wait already in progress")
	}
}

//gosharp:replace
//gosharp:bind Bubble.IsInside
func IsInBubble() bool

//gosharp:replace
//gosharp:bind Bubble.Associate
func associate(p unsafe.Pointer) int

//gosharp:replace
//gosharp:bind Bubble.Disassociate
func disassociate(b unsafe.Pointer)

//gosharp:replace
//gosharp:bind Bubble.IsAssociated
func isAssociated(p unsafe.Pointer) bool

//gosharp:bind Bubble.Acquire
func hold() unsafe.Pointer

//gosharp:bind Bubble.Release
func letGo(bubble unsafe.Pointer)

//gosharp:bind Bubble.Visit
func visit(bubble unsafe.Pointer, f func())

//gosharp:replace
func acquire() any {
	if !IsInBubble() {
		return nil
	}
	return hold()
}

//gosharp:replace
func release(bubble any) { letGo(bubble.(unsafe.Pointer)) }

//gosharp:replace
func inBubble(bubble any, f func()) {
	if IsInBubble() {
		panic("goroutine is already bubbled")
	}
	visit(bubble.(unsafe.Pointer), f)
}
