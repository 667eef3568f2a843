// //go:linkname makes a variable another package's, or a variable of its own if the program lacks that package.
package main

import (
	"fmt"

	"example.com/m/reader"
	"example.com/m/settings"
)

func main() {
	fmt.Println(reader.Read())
	settings.Level, settings.Names = 7, nil
	fmt.Println(reader.Read())
	fmt.Println(reader.Raise() == &settings.Level, settings.Level)
	fmt.Println(reader.Read())
}
