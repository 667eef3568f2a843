// Package descriptor binds golib's type descriptors, and its operations on values whose types are known only at run time.
//
// A type is a handle: a pointer that the descriptor owns. A map, channel or function is a pointer that it owns.
package descriptor

import "unsafe"

// Type is a handle.
type Type = unsafe.Pointer

//gosharp:bind Descriptors.For
func For[T any]() Type

// Of gives the dynamic type, or nil.
//
//gosharp:bind Descriptors.Of
func Of(value any) Type

//gosharp:bind Descriptors.ById
func ByID(id int32) Type

//gosharp:bind Descriptors.Outline
func Outline(t Type) (id int32, kind uint8, size, pointerBytes uintptr, align uint8, isComparable bool)

// Naming gives the text of a type, and tells whether it, or what it points to, has an exported name.
//
//gosharp:bind Descriptors.Naming
func Naming(t Type) (text string, isNamed, isExported bool)

//gosharp:bind Descriptors.Name
func Name(t Type) string

//gosharp:bind Descriptors.PackagePath
func PackagePath(t Type) string

//gosharp:bind Descriptors.Element
func Element(t Type) Type

//gosharp:bind Descriptors.Key
func Key(t Type) Type

//gosharp:bind Descriptors.Length
func Length(t Type) int

//gosharp:bind Descriptors.Direction
func Direction(t Type) int

// Signature lists the parameters and then the results.
//
//gosharp:bind Descriptors.Signature
func Signature(t Type) (types []Type, parameters int, isVariadic bool)

//gosharp:bind Descriptors.FieldCount
func FieldCount(t Type) int

// Field gives an empty path for an exported name.
//
//gosharp:bind Descriptors.Field
func Field(t Type, i int) (name, path, tag string, isEmbedded bool, typ Type, offset uintptr)

// MethodCount counts all of an interface's methods, and the exported ones of any other type.
//
//gosharp:bind Descriptors.MethodCount
func MethodCount(t Type) int

//gosharp:bind Descriptors.Method
func Method(t Type, i int) (name, path string, typeID int32)

//gosharp:bind Descriptors.Implements
func Implements(t, contract Type) bool

//gosharp:bind Composites.Pointer
func PointerTo(element Type) Type

//gosharp:bind Composites.Slice
func SliceOf(element Type) Type

//gosharp:bind Composites.Array
func ArrayOf(element Type, length int) Type

//gosharp:bind Composites.Map
func MapOf(key, element Type) Type

//gosharp:bind Composites.Chan
func ChanOf(element Type, direction int) Type

//gosharp:bind Composites.Func
func FuncOf(parameters, results []Type, isVariadic bool) Type

//gosharp:bind Composites.Struct
func StructOf(names, paths, tags []string, embedded []bool, types []Type) Type

// RequireAlike panics if a value of one type cannot be viewed as the other, although Go allows it.
//
//gosharp:bind Descriptors.RequireAlike
func RequireAlike(from, to Type)
