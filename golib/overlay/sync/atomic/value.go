package atomic

// A Value holds values of one type, and loads and stores them atomically. Each is in a cell that never changes.
type Value struct {
	cell Pointer[any]
}

//gosharp:bind Atomic.HaveOneType
func haveOneType(a, b any) bool

// Load returns the latest value, or nil if there has been none.
func (v *Value) Load() (val any) { return valueIn(v.cell.Load()) }

// Store sets the value. It panics on nil, and on a type other than that of earlier values.
func (v *Value) Store(val any) { v.replace("store", val, nil) }

// Swap is Store, and returns the former value.
func (v *Value) Swap(new any) (old any) {
	old, _ = v.replace("swap", new, nil)
	return old
}

// CompareAndSwap is Store, if the value equals old.
func (v *Value) CompareAndSwap(old, new any) (swapped bool) {
	if old != nil && new != nil && !haveOneType(old, new) {
		panic("sync/atomic: compare and swap of inconsistently typed values")
	}
	_, swapped = v.replace("compare and swap", new, &old)
	return swapped
}

func (v *Value) replace(operation string, val any, expected *any) (old any, replaced bool) {
	if val == nil {
		panic("sync/atomic: " + operation + " of nil value into Value")
	}
	for {
		cell := v.cell.Load()
		old = valueIn(cell)
		if old != nil && !haveOneType(old, val) {
			panic("sync/atomic: " + operation + " of inconsistently typed value into Value")
		}
		if expected != nil && old != *expected {
			return old, false
		}
		if v.cell.CompareAndSwap(cell, &val) {
			return old, true
		}
	}
}

func valueIn(cell *any) any {
	if cell == nil {
		return nil
	}
	return *cell
}
