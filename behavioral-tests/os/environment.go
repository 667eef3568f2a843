// The environment can be read and changed.
package main

import (
	"fmt"
	"os"
	"slices"
)

func main() {
	os.Setenv("FIXTURE_VALUE", "a=b é")
	fmt.Println(os.ExpandEnv("[$FIXTURE_VALUE]"), slices.Contains(os.Environ(), "FIXTURE_VALUE=a=b é"), len(os.Args))
	os.Unsetenv("FIXTURE_VALUE")
	fmt.Println(os.LookupEnv("FIXTURE_VALUE"))
}
