// Files are written, read, listed and removed.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

func main() {
	dir, err := os.MkdirTemp("", "files")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "é file.txt")
	fmt.Println(os.WriteFile(path, []byte("one\r\ntwo\n"), 0o600))
	data, _ := os.ReadFile(path)
	info, _ := os.Stat(path)
	entries, _ := os.ReadDir(dir)
	fmt.Printf("%q %d %v %v\n", data, info.Size(), info.Mode(), entries)
	_, err = os.Open(filepath.Join(dir, "absent"))
	fmt.Println(errors.Is(err, os.ErrNotExist), errors.Unwrap(err))
}
