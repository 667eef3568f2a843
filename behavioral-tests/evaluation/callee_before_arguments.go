// The callee is evaluated before a multi-value argument.
package main

func callee() func(int, int) int { println("callee"); return func(a, b int) int { return a - b } }

func arguments() (int, int) { println("arguments"); return 5, 3 }

func main() { println(callee()(arguments())) }
