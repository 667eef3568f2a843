package iter

import "unsafe"

//gosharp:replace
type coro struct{ handle unsafe.Pointer }

//gosharp:bind Coroutine.Create
//gosharp:spawns
func createCoroutine(body func()) unsafe.Pointer

//gosharp:bind Coroutine.Switch
func switchCoroutine(handle unsafe.Pointer)

//gosharp:replace
func newcoro(body func(*coro)) *coro {
	c := new(coro)
	c.handle = createCoroutine(func() { body(c) })
	return c
}

//gosharp:replace
func coroswitch(c *coro) { switchCoroutine(c.handle) }
