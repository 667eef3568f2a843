package reflectlite

import "internal/descriptor"

// Field addresses in the CLR's layout.
//
//gosharp:replace
func Field(v Value, i int) Value {
	field := v.typ_.StructType().Fields[i]
	inherited := v.flag & (flagStickyRO | flagAddr)
	switch {
	case field.Name.IsExported():
	case field.Embedded():
		inherited |= flagEmbedRO
	default:
		inherited |= flagStickyRO
	}
	return Value{field.Typ, descriptor.FieldAt(v.typ_.Handle(), v.ptr, i), inherited | flagIndir | flag(field.Typ.Kind())}
}
