package maps

//gosharp:replace
//gosharp:bind RawMaps.Clone
func clone(m any) any
