// An uncaught value of a named basic type is printed with its type.
package main

type code int

func main() { panic(code(42)) }
