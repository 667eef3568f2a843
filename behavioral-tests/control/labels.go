// A labelled break or continue reaches an outer statement.
package main

func main() {
rows:
	for i := 0; i < 5; i++ {
		for j := range 5 {
			switch {
			case j > i:
				continue rows
			case i == 3:
				break rows
			}
			println(i, j)
		}
	}
choice:
	switch {
	default:
		for {
			break choice
		}
	}
	println("done")
}
