// Go names may be those of object's members, or of .NET's types.
package main

import "fmt"

type System struct{ GetType, Finalize int }

type Console int

type Object struct{}

type StructAttribute struct{ PackageAttribute }

type PackageAttribute int

func (s System) ToString() string { return "mine" }

func (s System) Equals(other any) bool { return false }

func (s System) GetHashCode() int { return 7 }

func Main() string { return "not the entry point" }

func MemberwiseClone() Console { return 3 }

var Equals = []int{1}

var table = []func() Console{MemberwiseClone}

func get_table() int { return len(table) }

func ReferenceEquals(a, b int) bool { return a < b }

func (Object) inherited() string {
	return fmt.Sprint(Equals, ReferenceEquals(1, 2), table[0](), get_table())
}

func main() {
	fmt.Printf("%s %#v\n", Object{}.inherited(), StructAttribute{4})
	s := System{1, 2}
	fmt.Println(s, s.ToString(), s.Equals(s), s.GetHashCode(), map[System]int{s: 5}[s], Main(), MemberwiseClone(), Object{})
}
