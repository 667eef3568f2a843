package abi

import (
	"internal/descriptor"
	"unsafe"
)

// Register gives the offset that stands for a pointer. It is negative: a positive offset is the number of a descriptor.
func Register(p unsafe.Pointer) int32 { return -descriptor.Register(p) }

// Resolve gives the name or the type that an offset stands for.
func Resolve(offset int32) unsafe.Pointer {
	if offset > 0 {
		return unsafe.Pointer(View(descriptor.ByID(offset)))
	}
	return descriptor.Registered(-offset)
}

// methodTable lists only exported methods. golib itself tells whether a type implements an interface.
type methodTable struct {
	UncommonType
	methods []Method
}

//gosharp:replace
func (t *Type) Uncommon() *UncommonType {
	if descriptor.MethodsView(t.Handle()) == nil {
		descriptor.OfferMethodsView(t.Handle(), unsafe.Pointer(newMethodTable(t)))
	}
	if table := (*methodTable)(descriptor.MethodsView(t.Handle())); t.HasName() || table.Mcount > 0 {
		return &table.UncommonType
	}
	return nil
}

//gosharp:replace
func (t *UncommonType) Methods() []Method { return (*methodTable)(unsafe.Pointer(t)).methods }

//gosharp:replace
func (t *UncommonType) ExportedMethods() []Method { return t.Methods() }

// Implements reports whether contract is an interface that t implements.
func (t *Type) Implements(contract *Type) bool {
	return contract.Kind_ == Interface && descriptor.Implements(t.Handle(), contract.Handle())
}

func newMethodTable(t *Type) *methodTable {
	table := new(methodTable)
	table.PkgPath = NameOff(Register(unsafe.Pointer(NewName(descriptor.PackagePath(t.Handle()), "", false, false).Bytes)))
	if t.Kind_ != Interface {
		table.methods = make([]Method, descriptor.MethodCount(t.Handle()))
	}
	for i := range table.methods {
		table.methods[i].Name, table.methods[i].Mtyp = method(t.Handle(), i)
	}
	table.Mcount = uint16(len(table.methods))
	table.Xcount = table.Mcount
	return table
}

func method(handle descriptor.Type, i int) (NameOff, TypeOff) {
	text, path, typeID := descriptor.Method(handle, i)
	name := NewName(text, "", path == "", false)
	if path != "" {
		name = name.inPackage(path)
	}
	return NameOff(Register(unsafe.Pointer(name.Bytes))), TypeOff(typeID)
}

// inPackage appends the offset of a package's path to a name without a tag.
func (n Name) inPackage(path string) Name {
	const hasPath = 1 << 2
	width, length := n.ReadVarint(1)
	offset := Register(unsafe.Pointer(NewName(path, "", false, false).Bytes))
	bytes := append(unsafe.Slice(n.Bytes, 1+width+length), byte(offset), byte(offset>>8), byte(offset>>16), byte(offset>>24))
	bytes[0] |= hasPath
	return Name{&bytes[0]}
}
