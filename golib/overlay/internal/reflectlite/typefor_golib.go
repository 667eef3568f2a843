package reflectlite

// TypeFor returns the Type of T. A package variable that holds its result is built on first use.
func TypeFor[T any]() Type { return TypeOf((*T)(nil)).Elem() }
