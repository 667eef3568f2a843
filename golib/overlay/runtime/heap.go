package runtime

import "unsafe"

//gosharp:bind Collector.Collect
func GC()

//gosharp:bind Collector.KeepAlive
func KeepAlive(x any)

//gosharp:bind Finalizers.Set
func SetFinalizer(obj any, finalizer any)

//gosharp:bind Cleanups.Add
func addCleanup(ptr unsafe.Pointer, call func()) uint64

//gosharp:bind Cleanups.Stop
func stopCleanup(id uint64)

//gosharp:bind Pins.PointerIn
func pointerIn(value any) (ptr unsafe.Pointer, ok bool)

// A Cleanup is a call that AddCleanup has arranged.
type Cleanup struct{ id uint64 }

// AddCleanup arranges for cleanup(arg) some time after the object that ptr points into has become unreachable.
func AddCleanup[T, S any](ptr *T, cleanup func(S), arg S) Cleanup {
	if ptr == nil {
		panic("runtime.AddCleanup: ptr is nil")
	}
	if target, ok := pointerIn(arg); ok && target == unsafe.Pointer(ptr) {
		panic("runtime.AddCleanup: ptr is equal to arg, cleanup will never run")
	}
	return Cleanup{addCleanup(unsafe.Pointer(ptr), func() { cleanup(arg) })}
}

// Stop cancels the call, unless it is queued already.
func (c Cleanup) Stop() { stopCleanup(c.id) }

//gosharp:bind Pins.Hold
func hold(pins *unsafe.Pointer, ptr unsafe.Pointer) uintptr

//gosharp:bind Pins.Release
func release(pins *unsafe.Pointer)

// A Pinner keeps objects from moving.
type Pinner struct{ pins unsafe.Pointer }

func (p *Pinner) Pin(pointer any) {
	if pointer == nil {
		panic(errorString("runtime.Pinner: argument is nil"))
	}
	ptr, ok := pointerIn(pointer)
	if !ok {
		panic(errorString("runtime.Pinner: argument is not a pointer"))
	}
	hold(&p.pins, ptr)
}

func (p *Pinner) Unpin() { release(&p.pins) }
