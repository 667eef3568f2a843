// Files are embedded as a string, as bytes and as a file system.
package main

import (
	"embed"
	"fmt"
	"io/fs"
)

//go:embed assets/greeting.txt
var text string

//go:embed assets/greeting.txt
var data []byte

//go:embed assets
var assets embed.FS

func main() {
	fmt.Printf("%q %d\n", text, len(data))
	fs.WalkDir(assets, ".", func(path string, entry fs.DirEntry, err error) error { fmt.Println(path, entry.IsDir()); return err })
	note, err := assets.ReadFile("assets/notes/first.txt")
	fmt.Printf("%q %v\n", note, err)
}
