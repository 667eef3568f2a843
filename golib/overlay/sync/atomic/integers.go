package atomic

//gosharp:replace
//gosharp:bind Atomic.Load
func LoadInt32(addr *int32) (val int32)

//gosharp:replace
//gosharp:bind Atomic.Store
func StoreInt32(addr *int32, val int32)

//gosharp:replace
//gosharp:bind Atomic.Swap
func SwapInt32(addr *int32, new int32) (old int32)

//gosharp:replace
//gosharp:bind Atomic.CompareAndSwap
func CompareAndSwapInt32(addr *int32, old, new int32) (swapped bool)

//gosharp:replace
//gosharp:bind Atomic.Add
func AddInt32(addr *int32, delta int32) (new int32)

//gosharp:replace
//gosharp:bind Atomic.And
func AndInt32(addr *int32, mask int32) (old int32)

//gosharp:replace
//gosharp:bind Atomic.Or
func OrInt32(addr *int32, mask int32) (old int32)

//gosharp:replace
//gosharp:bind Atomic.Load
func LoadInt64(addr *int64) (val int64)

//gosharp:replace
//gosharp:bind Atomic.Store
func StoreInt64(addr *int64, val int64)

//gosharp:replace
//gosharp:bind Atomic.Swap
func SwapInt64(addr *int64, new int64) (old int64)

//gosharp:replace
//gosharp:bind Atomic.CompareAndSwap
func CompareAndSwapInt64(addr *int64, old, new int64) (swapped bool)

//gosharp:replace
//gosharp:bind Atomic.Add
func AddInt64(addr *int64, delta int64) (new int64)

//gosharp:replace
//gosharp:bind Atomic.And
func AndInt64(addr *int64, mask int64) (old int64)

//gosharp:replace
//gosharp:bind Atomic.Or
func OrInt64(addr *int64, mask int64) (old int64)

//gosharp:replace
//gosharp:bind Atomic.Load
func LoadUint32(addr *uint32) (val uint32)

//gosharp:replace
//gosharp:bind Atomic.Store
func StoreUint32(addr *uint32, val uint32)

//gosharp:replace
//gosharp:bind Atomic.Swap
func SwapUint32(addr *uint32, new uint32) (old uint32)

//gosharp:replace
//gosharp:bind Atomic.CompareAndSwap
func CompareAndSwapUint32(addr *uint32, old, new uint32) (swapped bool)

//gosharp:replace
//gosharp:bind Atomic.Add
func AddUint32(addr *uint32, delta uint32) (new uint32)

//gosharp:replace
//gosharp:bind Atomic.And
func AndUint32(addr *uint32, mask uint32) (old uint32)

//gosharp:replace
//gosharp:bind Atomic.Or
func OrUint32(addr *uint32, mask uint32) (old uint32)

//gosharp:replace
//gosharp:bind Atomic.Load
func LoadUint64(addr *uint64) (val uint64)

//gosharp:replace
//gosharp:bind Atomic.Store
func StoreUint64(addr *uint64, val uint64)

//gosharp:replace
//gosharp:bind Atomic.Swap
func SwapUint64(addr *uint64, new uint64) (old uint64)

//gosharp:replace
//gosharp:bind Atomic.CompareAndSwap
func CompareAndSwapUint64(addr *uint64, old, new uint64) (swapped bool)

//gosharp:replace
//gosharp:bind Atomic.Add
func AddUint64(addr *uint64, delta uint64) (new uint64)

//gosharp:replace
//gosharp:bind Atomic.And
func AndUint64(addr *uint64, mask uint64) (old uint64)

//gosharp:replace
//gosharp:bind Atomic.Or
func OrUint64(addr *uint64, mask uint64) (old uint64)

//gosharp:replace
//gosharp:bind Atomic.Load
func LoadUintptr(addr *uintptr) (val uintptr)

//gosharp:replace
//gosharp:bind Atomic.Store
func StoreUintptr(addr *uintptr, val uintptr)

//gosharp:replace
//gosharp:bind Atomic.Swap
func SwapUintptr(addr *uintptr, new uintptr) (old uintptr)

//gosharp:replace
//gosharp:bind Atomic.CompareAndSwap
func CompareAndSwapUintptr(addr *uintptr, old, new uintptr) (swapped bool)

//gosharp:replace
//gosharp:bind Atomic.Add
func AddUintptr(addr *uintptr, delta uintptr) (new uintptr)

//gosharp:replace
//gosharp:bind Atomic.And
func AndUintptr(addr *uintptr, mask uintptr) (old uintptr)

//gosharp:replace
//gosharp:bind Atomic.Or
func OrUintptr(addr *uintptr, mask uintptr) (old uintptr)
