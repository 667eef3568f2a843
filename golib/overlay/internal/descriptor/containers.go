package descriptor

import "unsafe"

//gosharp:bind RawMaps.Make
func MakeMap(t Type, hint int) unsafe.Pointer

//gosharp:bind RawMaps.Len
func MapLen(m unsafe.Pointer) int

//gosharp:bind RawMaps.Clear
func MapClear(m unsafe.Pointer)

// MapFind points to a key's value, or is nil.
//
//gosharp:bind RawMaps.Find
func MapFind(t Type, m, key unsafe.Pointer) unsafe.Pointer

//gosharp:bind RawMaps.Insert
func MapInsert(m, key unsafe.Pointer) unsafe.Pointer

//gosharp:bind RawMaps.Remove
func MapRemove(t Type, m, key unsafe.Pointer)

// A MapCursor is room for golib's state of a visit.
type MapCursor [2]uint64

//gosharp:bind RawMaps.Start
func MapStart(m, cursor unsafe.Pointer)

//gosharp:bind RawMaps.Next
func MapNext(m, cursor unsafe.Pointer) (key, value unsafe.Pointer)

//gosharp:bind RawChannels.Make
func MakeChan(t Type, size int) unsafe.Pointer

//gosharp:bind RawChannels.Len
func ChanLen(c unsafe.Pointer) int

//gosharp:bind RawChannels.Cap
func ChanCap(c unsafe.Pointer) int

//gosharp:bind RawChannels.Close
func ChanClose(c unsafe.Pointer)

// Select takes one entry in each list for each case. It chooses -1 if it may not wait and no case is ready.
//
//gosharp:bind RawChannels.Select
func Select(channels, elements []unsafe.Pointer, sends []bool, waits bool) (chosen int, received bool)
