// encoding/json reads and writes structs by their tags.
package main

import (
	"encoding/json"
	"fmt"
)

type order struct {
	ID    int      `json:"id"`
	Items []string `json:"items,omitempty"`
	Notes map[string]any
	Next  *order `json:",omitempty"`
}

func main() {
	var o order
	err := json.Unmarshal([]byte(`{"id":1,"Notes":{"b":[1.5,null],"a":"<é>"},"Next":{"id":2,"items":["x"]}}`), &o)
	out, _ := json.Marshal(o)
	fmt.Println(err, o.Next.Items, string(out))
}
