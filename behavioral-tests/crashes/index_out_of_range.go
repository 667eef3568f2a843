// An uncaught run-time error names the index and the length.
package main

func main() { s := []int{1, 2, 3}; println(s[len(s)+2]) }
