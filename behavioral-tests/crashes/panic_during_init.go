// A panic while a variable is initialised stops main from running.
package main

var settings = load()

func load() map[string]int { panic("no settings") }

func main() { println(len(settings)) }
