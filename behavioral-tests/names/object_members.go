// Go names may be those of object's members, or of .NET's types.
package main

import "fmt"

type System struct{ GetType, Finalize int }

type Console int

type Object struct{}

func (s System) ToString() string { return "mine" }

func (s System) Equals(other any) bool { return false }

func (s System) GetHashCode() int { return 7 }

func Main() string { return "not the entry point" }

func MemberwiseClone() Console { return 3 }

func main() {
	s := System{1, 2}
	fmt.Println(s, s.ToString(), s.Equals(s), s.GetHashCode(), map[System]int{s: 5}[s], Main(), MemberwiseClone(), Object{})
}
