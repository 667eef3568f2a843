// Package broken panics while it initialises.
package broken

func init() { panic("no start") }

func Use() {}
