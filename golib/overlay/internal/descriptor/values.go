package descriptor

import "unsafe"

//gosharp:bind Places.New
func New(t Type) unsafe.Pointer

//gosharp:bind Places.NewArray
func NewArray(t Type, length int) unsafe.Pointer

//gosharp:bind Places.Move
func Move(t Type, target, source unsafe.Pointer)

//gosharp:bind Places.MoveArray
func MoveArray(t Type, target, source unsafe.Pointer, length int)

//gosharp:bind Places.ClearArray
func ClearArray(t Type, target unsafe.Pointer, length int)

//gosharp:bind Places.Swap
func Swap(t Type, a, b unsafe.Pointer)

//gosharp:bind Places.NextCapacity
func NextCapacity(t Type, capacity, needed int) int

// CheckSlice panics as unsafe.Slice would.
//
//gosharp:bind Places.CheckSlice
func CheckSlice(t Type, first unsafe.Pointer, length int)

// SmallNumbers points to the numbers below 256, one to a word.
//
//gosharp:bind Places.SmallNumbers
func SmallNumbers() unsafe.Pointer

// ElementAt counts in the CLR's layout, as FieldAt does.
//
//gosharp:bind Places.Element
func ElementAt(element Type, first unsafe.Pointer, i int) unsafe.Pointer

// Settle gives the variable of type t among those that start at p in Go's layout.
//
//gosharp:bind Places.Settle
func Settle(t Type, p unsafe.Pointer) unsafe.Pointer

//gosharp:bind Places.Field
func FieldAt(t Type, record unsafe.Pointer, i int) unsafe.Pointer

// LoadReference reads a map, channel or function, which is one word where a pointer is two.
//
//gosharp:bind Places.LoadReference
func LoadReference(place unsafe.Pointer) unsafe.Pointer

//gosharp:bind Places.StoreReference
func StoreReference(place, value unsafe.Pointer)

//gosharp:bind Places.Equal
func Equal(t Type, a, b unsafe.Pointer) bool

//gosharp:bind Places.Hash
func Hash(t Type, place unsafe.Pointer, seed uintptr) uintptr

// Unpack gives a pointer, map, channel or function itself, and a pointer to any other value.
//
//gosharp:bind Places.Unpack
func Unpack(value any) unsafe.Pointer

//gosharp:bind Places.PackDirect
func PackDirect(t Type, value unsafe.Pointer) any

//gosharp:bind Places.Pack
func Pack(t Type, place unsafe.Pointer, canChange bool) any

//gosharp:bind Places.StoreInterface
func StoreInterface(contract Type, value any, target unsafe.Pointer)

// A Frame points to each argument of a call, and then to each result.
type Frame = []unsafe.Pointer

//gosharp:bind Calls.Function
func Call(t Type, function unsafe.Pointer, frame Frame)

//gosharp:bind Calls.Method
func CallMethod(t Type, i int, receiver any, frame Frame)

//gosharp:bind Calls.Make
func MakeFunc(t Type, body func(Frame), wrapped any) unsafe.Pointer

// DeclaredMethod gives a method as a function with the receiver first, or nil if that needs a wrapper.
//
//gosharp:bind Calls.Declared
func DeclaredMethod(t Type, i int, function Type) unsafe.Pointer

// Entry gives a function's program counter, or zero for nil.
//
//gosharp:bind Calls.Entry
func Entry(function unsafe.Pointer) uintptr
