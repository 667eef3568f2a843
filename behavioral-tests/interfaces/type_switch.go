// A type switch takes the first case that fits, and types its variable by it.
package main

type named interface{ name() string }

type cat struct{}

func (cat) name() string { return "cat" }

func main() {
	for _, value := range []any{nil, 1, int64(2), "s", cat{}, &cat{}, []int{1}, uint8(3), func() {}} {
		switch v := value.(type) {
		case nil:
			println("nil")
		case int:
			println("int", v+1)
		case int64, string:
			println("either", v == "s")
		case *cat:
			println("pointer")
		case named:
			println(v.name())
		case []int:
			println("slice", len(v))
		default:
			println("other")
		}
	}
}
