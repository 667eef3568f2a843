// An assertion fails where the promoted method is ambiguous or hidden by a field.
package main

type left struct{}

type right struct{}

func (left) Name() string { return "left" }

func (*right) Name() string { return "right" }

type both struct {
	left
	right
}

type hidden struct {
	left
	Name int
}

type nearer struct {
	both
	left
}

type byValue struct{ right }

func main() {
	for _, v := range []any{both{}, &both{}, hidden{}, nearer{}, byValue{}, &byValue{}} {
		if n, ok := v.(interface{ Name() string }); ok {
			println(n.Name())
		} else {
			println("no method")
		}
	}
}
