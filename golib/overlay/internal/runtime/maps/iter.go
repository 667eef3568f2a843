// Package maps lets reflect visit golib's maps.
package maps

import (
	"internal/abi"
	"internal/descriptor"
	"unsafe"
)

// Use64BitHash tells tests that hashes have all 64 bits.
const Use64BitHash = true

// A pointer to a Map is owned by golib's map, and is never followed.
type Map struct{}

type Iter struct {
	m          *Map
	key, value unsafe.Pointer
	cursor     descriptor.MapCursor
	isStarted  bool
}

func (it *Iter) Init(_ *abi.MapType, m *Map) {
	it.m, it.isStarted = m, true
	descriptor.MapStart(unsafe.Pointer(m), unsafe.Pointer(&it.cursor))
}

func (it *Iter) Next() {
	it.key, it.value = descriptor.MapNext(unsafe.Pointer(it.m), unsafe.Pointer(&it.cursor))
}

func (it *Iter) Initialized() bool { return it.isStarted }

func (it *Iter) Map() *Map { return it.m }

// Key is nil after the last entry, as Elem is.
func (it *Iter) Key() unsafe.Pointer { return it.key }

func (it *Iter) Elem() unsafe.Pointer { return it.value }
