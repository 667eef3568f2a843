package reflect

import (
	"internal/descriptor"
	"strconv"
)

//gosharp:replace
func StructOf(fields []StructField) Type {
	var names, paths, tags []string
	var embedded []bool
	var types []Type
	for i, field := range fields {
		checkField(field, i)
		checkAgainstEarlier(field, fields[:i])
		if field.Anonymous {
			checkEmbedded(field.Type, i, len(fields))
		}
		names, paths, tags = append(names, field.Name), append(paths, field.PkgPath), append(tags, string(field.Tag))
		embedded, types = append(embedded, field.Anonymous), append(types, field.Type)
	}
	checkSize(types)
	return built(descriptor.StructOf(names, paths, tags, embedded, handlesOf(types)))
}

func checkField(field StructField, i int) {
	problem := ""
	switch {
	case field.Name == "":
		problem = "no name"
	case !isValidFieldName(field.Name):
		problem = "invalid name"
	case field.Type == nil:
		problem = "no type"
	default:
		// This checks the name against the package path.
		runtimeStructField(field)
		return
	}
	panic("reflect.StructOf: field " + strconv.Itoa(i) + " has " + problem)
}

func checkAgainstEarlier(field StructField, earlier []StructField) {
	for i := range earlier {
		switch other := &earlier[i]; {
		case field.PkgPath != "" && other.PkgPath != "" && field.PkgPath != other.PkgPath:
			panic("reflect.Struct: fields with different PkgPath " + other.PkgPath + " and " + field.PkgPath)
		case field.Name == other.Name && field.Name != "_":
			panic("reflect.StructOf: duplicate field " + field.Name)
		}
	}
}

// checkEmbedded refuses what Go refuses, although golib could promote the methods.
func checkEmbedded(t Type, index, count int) {
	const refusal = "reflect: embedded type with methods not implemented "
	switch {
	case t.Kind() == Pointer && (t.Elem().Kind() == Pointer || t.Elem().Kind() == Interface):
		panic("reflect.StructOf: illegal embedded field type " + t.String())
	case t.Kind() == Interface || t.uncommon() == nil:
	case index > 0 && t.NumMethod() > 0:
		panic(refusal + "if type is not first field")
	case count > 1 && t.Kind() == Pointer:
		panic(refusal + "if there is more than one field")
	case count > 1 && isOnePointer(t.common()):
		panic(refusal + "for non-pointer type")
	}
}

// checkSize lays the fields out, to see that no offset wraps around.
func checkSize(types []Type) {
	var size, widest uintptr = 0, 1
	growTo := func(larger uintptr) {
		if larger < size {
			panic("reflect.StructOf: struct size would exceed virtual address space")
		}
		size = larger
	}
	for i, t := range types {
		widest = max(widest, uintptr(t.Align()))
		growTo(align(size, uintptr(t.Align())))
		growTo(size + t.Size())
		if i == len(types)-1 && t.Size() == 0 && size > 0 {
			growTo(size + 1)
		}
	}
	growTo(align(size, widest))
}
