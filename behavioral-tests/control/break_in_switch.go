// break leaves the switch, and continue goes on with the loop around it.
package main

func main() {
	for i := range 5 {
		switch {
		case i == 1:
			continue
		case i%2 == 0:
			if i == 2 {
				break
			}
			print("even ")
		}
		switch any(i).(type) {
		case int:
			if i > 2 {
				break
			}
			print("small ")
		}
		println(i)
	}
}
