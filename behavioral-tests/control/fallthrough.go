// fallthrough enters the next body without testing its case.
package main

func main() {
	for _, s := range []string{"a", "b", "c", "z"} {
		switch s {
		case "a":
			v := 1
			print(v)
			fallthrough
		default:
			v := "d"
			print(v)
			fallthrough
		case "b":
			print("b")
		case "c":
		}
		println(".")
	}
}
