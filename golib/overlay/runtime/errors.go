package runtime

// Error is a run-time error.
type Error interface {
	error
	RuntimeError()
}

type errorString string

func (e errorString) Error() string { return "runtime error: " + string(e) }
func (errorString) RuntimeError()   {}

type plainError string

func (e plainError) Error() string { return string(e) }
func (plainError) RuntimeError()   {}

// A TypeAssertionError explains a failed type assertion.
type TypeAssertionError struct{ message string }

func (e *TypeAssertionError) Error() string { return e.message }
func (*TypeAssertionError) RuntimeError()   {}

// A PanicNilError is what panic(nil) panics with.
type PanicNilError struct{ _ [0]*PanicNilError }

func (*PanicNilError) Error() string { return "panic called with nil argument" }
func (*PanicNilError) RuntimeError() {}

func unsupported(what string) Error { return plainError("gosharp: " + what + " is not supported") }

// golib finds the functions below by name.

func newRuntimeError(message string) any       { return errorString(message) }
func newPlainError(message string) any         { return plainError(message) }
func newTypeAssertionError(message string) any { return &TypeAssertionError{message} }
func newPanicNilError(string) any              { return new(PanicNilError) }

// printablePanic gives the text of a panic value that has one, and any other value as it is.
func printablePanic(value any) any {
	switch value := value.(type) {
	case error:
		return value.Error()
	case interface{ String() string }:
		return value.String()
	}
	return value
}
