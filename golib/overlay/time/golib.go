package time

import "unsafe"

//gosharp:replace
//gosharp:bind Clock.RealTime
func now() (sec int64, nsec int32, mono int64)

//gosharp:replace
//gosharp:bind Clock.Time
func runtimeNow() (sec int64, nsec int32, mono int64)

//gosharp:replace
//gosharp:bind Clock.Nanotime
func runtimeNano() int64

//gosharp:replace
//gosharp:bind Bubble.IsInside
func runtimeIsBubbled() bool

//gosharp:bind Clock.Sleep
func sleep(nanoseconds int64)

//gosharp:replace
func Sleep(d Duration) { sleep(int64(d)) }

// A Timer sends the time on C, or calls a function, once.
//
//gosharp:replace
type Timer struct {
	C         <-chan Time
	initTimer bool
	handle    unsafe.Pointer
}

// A Ticker sends the time on C at intervals. It has the layout of a Timer.
//
//gosharp:replace
type Ticker struct {
	C          <-chan Time
	initTicker bool
	handle     unsafe.Pointer
}

//gosharp:bind Timer.Create
func createTimer(fire func(late int64)) unsafe.Pointer

//gosharp:bind Timer.Feed
func feedChannel[T any](handle unsafe.Pointer, c chan T)

//gosharp:bind Timer.Reset
func setTimer(handle unsafe.Pointer, when, period int64) bool

//gosharp:bind Timer.Stop
func cancelTimer(handle unsafe.Pointer) bool

// syncTimer is nil if GODEBUG asks for the buffered timer channels of Go 1.22. newTimer reads no more from it than that.
//
//gosharp:replace
func syncTimer(c chan Time) unsafe.Pointer {
	switch asynctimerchan.Value() {
	case "1":
		asynctimerchan.IncNonDefault()
		return nil
	case "2":
		return nil
	}
	return unsafe.Pointer(&asynctimerchan)
}

//gosharp:replace
func newTimer(when, period int64, f func(any, uintptr, int64), arg any, cp unsafe.Pointer) *Timer {
	handle := createTimer(func(late int64) { f(arg, 0, late) })
	if cp != nil {
		feedChannel(handle, arg.(chan Time))
	}
	setTimer(handle, when, period)
	return &Timer{initTimer: true, handle: handle}
}

//gosharp:replace
func stopTimer(t *Timer) bool { return cancelTimer(t.handle) }

//gosharp:replace
func resetTimer(t *Timer, when, period int64) bool { return setTimer(t.handle, when, period) }
