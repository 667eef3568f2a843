package reflect

// What Go's runtime provides to this package.

import (
	"internal/abi"
	"internal/descriptor"
	"internal/unsafeheader"
	"unsafe"
)

//gosharp:replace
func resolveNameOff(_ unsafe.Pointer, off int32) unsafe.Pointer { return abi.Resolve(off) }

//gosharp:replace
func resolveTypeOff(_ unsafe.Pointer, off int32) unsafe.Pointer { return abi.Resolve(off) }

//gosharp:replace
func addReflectOff(p unsafe.Pointer) int32 { return abi.Register(p) }

// No linker lists the types.
//
//gosharp:replace
func typelinks() (sections []unsafe.Pointer, offsets [][]int32) { return nil, nil }

// Name is on the hot path of decoders, and golib has it ready.
//
//gosharp:replace
func (t *rtype) Name() string { return descriptor.Name(t.t.Handle()) }

//gosharp:replace
func implements(T, V *abi.Type) bool { return V.Implements(T) }

//gosharp:replace
func getStaticuint64s() *[256]uint64 { return (*[256]uint64)(descriptor.SmallNumbers()) }

//gosharp:replace
func unsafe_New(t *abi.Type) unsafe.Pointer { return descriptor.New(t.Handle()) }

//gosharp:replace
func unsafe_NewArray(t *abi.Type, n int) unsafe.Pointer { return descriptor.NewArray(t.Handle(), n) }

//gosharp:replace
func ifaceE2I(t *abi.Type, src any, dst unsafe.Pointer) {
	descriptor.StoreInterface(t.Handle(), src, dst)
}

//gosharp:replace
func typedmemmove(t *abi.Type, dst, src unsafe.Pointer) { descriptor.Move(t.Handle(), dst, src) }

//gosharp:replace
func typedmemclr(t *abi.Type, p unsafe.Pointer) { descriptor.ClearArray(t.Handle(), p, 1) }

//gosharp:replace
func typedarrayclear(t *abi.Type, p unsafe.Pointer, n int) { descriptor.ClearArray(t.Handle(), p, n) }

//gosharp:replace
func typedslicecopy(t *abi.Type, dst, src unsafeheader.Slice) int {
	n := min(dst.Len, src.Len)
	descriptor.MoveArray(t.Handle(), dst.Data, src.Data, n)
	return n
}

// growslice keeps the elements between the old length and capacity, as Go's does for this package.
//
//gosharp:replace
func growslice(t *abi.Type, old unsafeheader.Slice, more int) unsafeheader.Slice {
	capacity := descriptor.NextCapacity(t.Handle(), old.Cap, old.Len+more)
	data := descriptor.NewArray(t.Handle(), capacity)
	descriptor.MoveArray(t.Handle(), data, old.Data, old.Cap)
	return unsafeheader.Slice{Data: data, Len: old.Len, Cap: capacity}
}

//gosharp:replace
func unsafeslice(t *abi.Type, p unsafe.Pointer, n int) { descriptor.CheckSlice(t.Handle(), p, n) }

//gosharp:replace
func makemap(t *abi.Type, hint int) unsafe.Pointer { return descriptor.MakeMap(t.Handle(), hint) }

//gosharp:replace
func maplen(m unsafe.Pointer) int { return descriptor.MapLen(m) }

//gosharp:replace
func mapclear(_ *abi.Type, m unsafe.Pointer) { descriptor.MapClear(m) }

//gosharp:replace
func makechan(t *abi.Type, size int) unsafe.Pointer { return descriptor.MakeChan(t.Handle(), size) }

//gosharp:replace
func chanlen(c unsafe.Pointer) int { return descriptor.ChanLen(c) }

//gosharp:replace
func chancap(c unsafe.Pointer) int { return descriptor.ChanCap(c) }

//gosharp:replace
func chanclose(c unsafe.Pointer) { descriptor.ChanClose(c) }

//gosharp:replace
func chansend(c, element unsafe.Pointer, polls bool) bool {
	chosen, _ := descriptor.Select([]unsafe.Pointer{c}, []unsafe.Pointer{element}, []bool{true}, !polls)
	return chosen == 0
}

//gosharp:replace
func chanrecv(c unsafe.Pointer, polls bool, element unsafe.Pointer) (selected, received bool) {
	chosen, received := descriptor.Select([]unsafe.Pointer{c}, []unsafe.Pointer{element}, []bool{false}, !polls)
	return chosen == 0, received
}

//gosharp:replace
func rselect(cases []runtimeSelect) (chosen int, received bool) {
	channels, elements, sends := make([]unsafe.Pointer, len(cases)), make([]unsafe.Pointer, len(cases)), make([]bool, len(cases))
	fallback := -1
	for i, c := range cases {
		channels[i], elements[i], sends[i] = c.ch, c.val, c.dir == SelectSend
		if c.dir == SelectDefault {
			fallback = i
		}
	}
	if chosen, received = descriptor.Select(channels, elements, sends, fallback < 0); chosen < 0 {
		return fallback, false
	}
	return chosen, received
}
