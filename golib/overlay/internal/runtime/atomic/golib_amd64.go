package atomic

import "unsafe"

//gosharp:replace
//gosharp:bind Atomic.Load
func Load(ptr *uint32) uint32

//gosharp:replace
func Loadp(ptr unsafe.Pointer) unsafe.Pointer { return loadPointer((*unsafe.Pointer)(ptr)) }

//gosharp:replace
//gosharp:bind Atomic.Load
func Load64(ptr *uint64) uint64

//gosharp:replace
//gosharp:bind Atomic.Load
func LoadAcq(ptr *uint32) uint32

//gosharp:replace
//gosharp:bind Atomic.Load
func LoadAcq64(ptr *uint64) uint64

//gosharp:replace
//gosharp:bind Atomic.Load
func LoadAcquintptr(ptr *uintptr) uintptr

//gosharp:replace
func Xadd(ptr *uint32, delta int32) uint32 {
	return uint32(Xaddint32((*int32)(unsafe.Pointer(ptr)), delta))
}

//gosharp:replace
func Xadd64(ptr *uint64, delta int64) uint64 {
	return uint64(Xaddint64((*int64)(unsafe.Pointer(ptr)), delta))
}

//gosharp:replace
//gosharp:bind Atomic.Add
func Xadduintptr(ptr *uintptr, delta uintptr) uintptr

//gosharp:replace
//gosharp:bind Atomic.Swap
func Xchg8(ptr *uint8, new uint8) uint8

//gosharp:replace
//gosharp:bind Atomic.Swap
func Xchg(ptr *uint32, new uint32) uint32

//gosharp:replace
//gosharp:bind Atomic.Swap
func Xchg64(ptr *uint64, new uint64) uint64

//gosharp:replace
//gosharp:bind Atomic.Swap
func Xchguintptr(ptr *uintptr, new uintptr) uintptr

//gosharp:replace
//gosharp:bind Atomic.Load
func Load8(ptr *uint8) uint8

//gosharp:replace
func And8(ptr *uint8, val uint8) {
	for old := Load8(ptr); !cas8(ptr, old, old&val); old = Load8(ptr) {
	}
}

//gosharp:replace
func Or8(ptr *uint8, val uint8) {
	for old := Load8(ptr); !cas8(ptr, old, old|val); old = Load8(ptr) {
	}
}

//gosharp:replace
func And(ptr *uint32, val uint32) { And32(ptr, val) }

//gosharp:replace
func Or(ptr *uint32, val uint32) { Or32(ptr, val) }

//gosharp:replace
//gosharp:bind Atomic.And
func And32(ptr *uint32, val uint32) uint32

//gosharp:replace
//gosharp:bind Atomic.Or
func Or32(ptr *uint32, val uint32) uint32

//gosharp:replace
//gosharp:bind Atomic.And
func And64(ptr *uint64, val uint64) uint64

//gosharp:replace
//gosharp:bind Atomic.Or
func Or64(ptr *uint64, val uint64) uint64

//gosharp:replace
//gosharp:bind Atomic.And
func Anduintptr(ptr *uintptr, val uintptr) uintptr

//gosharp:replace
//gosharp:bind Atomic.Or
func Oruintptr(ptr *uintptr, val uintptr) uintptr

//gosharp:replace
//gosharp:bind Atomic.CompareAndSwap
func Cas64(ptr *uint64, old, new uint64) bool

//gosharp:replace
//gosharp:bind Atomic.CompareAndSwap
func CasRel(ptr *uint32, old, new uint32) bool

//gosharp:replace
//gosharp:bind Atomic.Store
func Store(ptr *uint32, val uint32)

//gosharp:replace
func Store8(ptr *uint8, val uint8) { Xchg8(ptr, val) }

//gosharp:replace
//gosharp:bind Atomic.Store
func Store64(ptr *uint64, val uint64)

//gosharp:replace
//gosharp:bind Atomic.Store
func StoreRel(ptr *uint32, val uint32)

//gosharp:replace
//gosharp:bind Atomic.Store
func StoreRel64(ptr *uint64, val uint64)

//gosharp:replace
//gosharp:bind Atomic.Store
func StoreReluintptr(ptr *uintptr, val uintptr)

//gosharp:replace
func StorepNoWB(ptr unsafe.Pointer, val unsafe.Pointer) { storePointer((*unsafe.Pointer)(ptr), val) }

//gosharp:replace
//gosharp:bind Atomic.CompareAndSwap
func Cas(ptr *uint32, old, new uint32) bool

//gosharp:replace
//gosharp:bind Atomic.CompareAndSwapPointer
func Casp1(ptr *unsafe.Pointer, old, new unsafe.Pointer) bool

//gosharp:replace
//gosharp:bind Atomic.CompareAndSwap
func Casint32(ptr *int32, old, new int32) bool

//gosharp:replace
//gosharp:bind Atomic.CompareAndSwap
func Casint64(ptr *int64, old, new int64) bool

//gosharp:replace
//gosharp:bind Atomic.CompareAndSwap
func Casuintptr(ptr *uintptr, old, new uintptr) bool

//gosharp:replace
//gosharp:bind Atomic.Store
func Storeint32(ptr *int32, new int32)

//gosharp:replace
//gosharp:bind Atomic.Store
func Storeint64(ptr *int64, new int64)

//gosharp:replace
//gosharp:bind Atomic.Store
func Storeuintptr(ptr *uintptr, new uintptr)

//gosharp:replace
//gosharp:bind Atomic.Load
func Loaduintptr(ptr *uintptr) uintptr

//gosharp:replace
//gosharp:bind Atomic.Load
func Loaduint(ptr *uint) uint

//gosharp:replace
//gosharp:bind Atomic.Load
func Loadint32(ptr *int32) int32

//gosharp:replace
//gosharp:bind Atomic.Load
func Loadint64(ptr *int64) int64

//gosharp:replace
//gosharp:bind Atomic.Add
func Xaddint32(ptr *int32, delta int32) int32

//gosharp:replace
//gosharp:bind Atomic.Add
func Xaddint64(ptr *int64, delta int64) int64

//gosharp:replace
//gosharp:bind Atomic.Swap
func Xchgint32(ptr *int32, new int32) int32

//gosharp:replace
//gosharp:bind Atomic.Swap
func Xchgint64(ptr *int64, new int64) int64

//gosharp:replace
//gosharp:bind Atomic.StorePointer
func storePointer(ptr *unsafe.Pointer, new unsafe.Pointer)

//gosharp:replace
//gosharp:bind Atomic.CompareAndSwapPointer
func casPointer(ptr *unsafe.Pointer, old, new unsafe.Pointer) bool

//gosharp:bind Atomic.CompareAndSwap
func cas8(ptr *uint8, old, new uint8) bool

//gosharp:bind Atomic.LoadPointer
func loadPointer(ptr *unsafe.Pointer) unsafe.Pointer
