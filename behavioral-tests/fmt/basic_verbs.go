// Numbers and strings are formatted by verb, width and flag.
package main

import "fmt"

func main() {
	fmt.Printf("%d|%5d|%-5d|%05d|%+d|%x|%#o|%b|%c|%U\n", 1, 2, 3, -4, 5, 255, 8, 5, '世', '世')
	fmt.Printf("%v|%.2f|%8.3e|%g|%v|%v\n", 1.0, 2.675, 12345.678, 1e21, float32(0.1), 1e-7)
	fmt.Printf("%s|%6s|%.2s|%q|% x|%t|%%\n", "a", "é", "世界!", "a\n\xff", "hi", true)
}
