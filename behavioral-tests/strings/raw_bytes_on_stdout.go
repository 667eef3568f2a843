// Output is bytes: invalid UTF-8, NUL and line ends pass unchanged.
package main

import (
	"fmt"
	"os"
)

func main() {
	fmt.Print("\xff\xfe\x00 \xe4\xb8 lf\n crlf\r\n \ufeff é\n")
	os.Stdout.Write([]byte{0x80, 0xc3, '\n'})
	os.Stderr.WriteString("\xf0\x9f no newline")
}
