// An interface that holds a nil pointer is not nil, and its method runs.
package main

type failure struct{}

func (f *failure) Error() string {
	if f == nil {
		return "nil failure"
	}
	return "failure"
}

func find() error { var f *failure; return f }

func main() {
	err := find()
	f, ok := err.(*failure)
	println(err == nil, f == nil, ok, err.Error(), any(err) == any(f))
	var none error
	_, ok = any(none).(error)
	println(any(none) == nil, ok)
}
