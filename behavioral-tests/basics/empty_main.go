// A program that does nothing exits with 0.
package main

func main() {}
