//go:build go1.22

package main

func separate() (pointers []*int) {
	for i := 0; i < 2; i++ {
		pointers = append(pointers, &i)
	}
	return pointers
}
