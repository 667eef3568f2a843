package atomic

import "unsafe"

//gosharp:replace
//gosharp:bind Atomic.LoadPointer
func LoadPointer(addr *unsafe.Pointer) (val unsafe.Pointer)

//gosharp:replace
//gosharp:bind Atomic.StorePointer
func StorePointer(addr *unsafe.Pointer, val unsafe.Pointer)

//gosharp:replace
//gosharp:bind Atomic.SwapPointer
func SwapPointer(addr *unsafe.Pointer, new unsafe.Pointer) (old unsafe.Pointer)

//gosharp:replace
//gosharp:bind Atomic.CompareAndSwapPointer
func CompareAndSwapPointer(addr *unsafe.Pointer, old, new unsafe.Pointer) (swapped bool)

// The functions above take a lock. A Pointer needs none, as it keeps its value packed in one word.

//gosharp:bind Atomic.LoadPacked
func loadPacked(addr *unsafe.Pointer) unsafe.Pointer

//gosharp:bind Atomic.SwapPacked
func swapPacked(addr *unsafe.Pointer, new unsafe.Pointer) unsafe.Pointer

//gosharp:bind Atomic.CompareAndSwapPacked
func compareAndSwapPacked(addr *unsafe.Pointer, old, new unsafe.Pointer) bool

//gosharp:replace
func (x *Pointer[T]) Load() *T { return (*T)(loadPacked(&x.v)) }

//gosharp:replace
func (x *Pointer[T]) Store(val *T) { swapPacked(&x.v, unsafe.Pointer(val)) }

//gosharp:replace
func (x *Pointer[T]) Swap(new *T) (old *T) { return (*T)(swapPacked(&x.v, unsafe.Pointer(new))) }

//gosharp:replace
func (x *Pointer[T]) CompareAndSwap(old, new *T) (swapped bool) {
	return compareAndSwapPacked(&x.v, unsafe.Pointer(old), unsafe.Pointer(new))
}
