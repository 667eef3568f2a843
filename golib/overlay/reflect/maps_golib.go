package reflect

// Go's versions of these take the address of a parameter, which would put it on the heap in every call.

import "internal/descriptor"

//gosharp:replace
func (v Value) MapIndex(key Value) Value {
	v.mustBe(Map)
	t := v.typ_.MapType()
	key = key.assignTo("reflect.Value.MapIndex", t.Key, nil)
	found := descriptor.MapFind(t.Handle(), v.pointer(), key.place())
	if found == nil {
		return Value{}
	}
	return copyVal(t.Elem, (v.flag|key.flag).ro()|flag(t.Elem.Kind()), found)
}

//gosharp:replace
func (v Value) SetMapIndex(key, elem Value) {
	const caller = "reflect.Value.SetMapIndex"
	v.mustBe(Map)
	v.mustBeExported()
	key.mustBeExported()
	t := v.typ_.MapType()
	keyPlace := key.assignTo(caller, t.Key, nil).place()
	if !elem.IsValid() {
		descriptor.MapRemove(t.Handle(), v.pointer(), keyPlace)
		return
	}
	elem.mustBeExported()
	elem = elem.assignTo(caller, t.Elem, nil)
	t.Elem.Store(descriptor.MapInsert(v.pointer(), keyPlace), elem.ptr, elem.isIndirect())
}
