// Memory that outlives its round or its function is not on the stack.
package main

func fill(b []byte, with byte) []byte {
	for i := range b {
		b[i] = with
	}
	return b
}

func returned(with byte) ([]byte, string) {
	var a [4]byte
	return fill(a[:], with), string(fill(make([]byte, 2), with))
}

func main() {
	var first *int
	for i := range 3 {
		n := i + 10
		if first == nil {
			first = &n
		}
	}
	b, s := returned('x')
	returned('y')
	var local [3]byte
	println(*first, string(b), s, string(fill(local[:], 'z')))
}
