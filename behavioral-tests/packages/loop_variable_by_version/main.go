// Before Go 1.22 a loop has one variable, and a file may ask for a later version.
package main

func shared() (pointers []*int) {
	for i := 0; i < 2; i++ {
		pointers = append(pointers, &i)
	}
	for _, v := range []int{10, 20} {
		pointers = append(pointers, &v)
	}
	return pointers
}

func main() {
	for _, p := range append(shared(), separate()...) {
		println(*p)
	}
}
