// A slice converts to an array by copy, and to an array pointer by alias.
package main

import "fmt"

func main() {
	s := []int{1, 2, 3}
	copied, alias := [2]int(s), (*[2]int)(s[1:])
	s[1] = 20
	var none []int
	fmt.Println(copied, *alias, (*[0]int)(none) == nil, (*[0]int)(s) == nil)
	defer func() { fmt.Println(recover()) }()
	fmt.Println([4]int(s))
}
