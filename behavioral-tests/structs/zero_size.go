// Values of no size can be stored, sent and compared.
package main

import "fmt"

type marker struct{}

type padded struct {
	before marker
	n      int32
	none   [0]string
}

func main() {
	set := map[string]marker{"a": {}}
	many := make([]marker, 1<<40)
	many = append(many, marker{})
	c := make(chan marker, 1)
	c <- many[1<<39]
	fmt.Println(set, len(many), <-c == marker{}, padded{n: 1}, any([0]int{}) == any([0]int{}))
}
