// Package first is below all the others, and keeps the order in which they initialise.
package first

var Order = note("first")

func note(name string) string { return name }

func Add(name string) { Order += " " + name }
