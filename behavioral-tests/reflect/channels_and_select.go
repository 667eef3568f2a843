// Values of channels send, receive and select.
package main

import (
	"fmt"
	"reflect"
)

func main() {
	c := reflect.MakeChan(reflect.TypeFor[chan string](), 1)
	cases := []reflect.SelectCase{{Dir: reflect.SelectRecv, Chan: c}, {Dir: reflect.SelectDefault}}
	c.Send(reflect.ValueOf("sent"))
	fmt.Println(c.Len(), c.TrySend(reflect.ValueOf("full")))
	fmt.Println(reflect.Select(cases))
	fmt.Println(reflect.Select(cases))
	c.Close()
	_, ok := c.Recv()
	fmt.Println(ok)
}
