package errors

import "internal/reflectlite"

// Nearly every program imports this package, and building a type's view as it starts would slow them all.
//
//gosharp:replace
var errorType reflectlite.Type

//gosharp:replace
func As(err error, target any) bool {
	if err == nil {
		return false
	}
	pointer, wanted := checkedTarget(target)
	return as(err, target, pointer, wanted)
}

func checkedTarget(target any) (reflectlite.Value, reflectlite.Type) {
	switch pointer := reflectlite.ValueOf(target); {
	case target == nil:
		panic("errors: target cannot be nil")
	case pointer.Kind() != reflectlite.Ptr || pointer.IsNil():
		panic("errors: target must be a non-nil pointer")
	default:
		wanted := pointer.Type().Elem()
		if wanted.Kind() == reflectlite.Interface || wanted.Implements(reflectlite.TypeOf((*error)(nil)).Elem()) {
			return pointer, wanted
		}
	}
	panic("errors: *target must be interface or implement error")
}
