package reader

import _ "unsafe"

//go:linkname level example.com/m/settings.Level
var level int

//go:linkname names example.com/m/settings.Names
var names []string

//go:linkname absent example.com/m/absent.Flag
var absent bool

func Read() (int, []string, bool) { return level, names, absent }

func Raise() *int {
	level++
	absent = true
	return &level
}
