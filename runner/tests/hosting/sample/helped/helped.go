// Package helped waits for a goroutine that a function of another package starts for it.
package helped

import "example.com/sample"

var Answer int

func init() { sample.Elsewhere(func() { Answer = 42 }) }
