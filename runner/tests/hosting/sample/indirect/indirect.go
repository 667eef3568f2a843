// Package indirect waits for a goroutine that another package starts for it.
package indirect

import "example.com/sample"

var Answer int

func init() { sample.Elsewhere(func() { Answer = 42 }) }
