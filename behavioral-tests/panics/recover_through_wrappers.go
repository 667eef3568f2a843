// recover works through reflect's wrappers, and a deferred recover does nothing while its own function panics.
package main

import "reflect"

type catcher struct{}

func (catcher) Catch() { println("method", recover().(int)) }

func throughMethod() {
	defer reflect.ValueOf(catcher{}).Method(0).Interface().(func())()
	panic(1)
}

func throughMakeFunc() {
	body := func([]reflect.Value) []reflect.Value { println("made", recover().(int)); return nil }
	defer reflect.MakeFunc(reflect.TypeFor[func()](), body).Interface().(func())()
	panic(2)
}

func deferredRecover() {
	defer func() { println("outer", recover().(int)) }()
	defer func() {
		defer func() { println("inner", recover().(int)) }()
		defer recover()
		panic(4)
	}()
	panic(3)
}

func main() {
	throughMethod()
	throughMakeFunc()
	deferredRecover()
}
