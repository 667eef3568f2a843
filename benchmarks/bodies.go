// Floating-point arithmetic on structs, through pointers.
package main

import (
	"fmt"
	"math"
)

type vector struct{ x, y, z float64 }

func (v vector) plus(w vector) vector   { return vector{v.x + w.x, v.y + w.y, v.z + w.z} }
func (v vector) times(k float64) vector { return vector{v.x * k, v.y * k, v.z * k} }
func (v vector) square() float64        { return v.x*v.x + v.y*v.y + v.z*v.z }

type body struct {
	at, speed vector
	mass      float64
}

func advance(bodies []body, dt float64) {
	for i := range bodies {
		a := &bodies[i]
		for j := i + 1; j < len(bodies); j++ {
			b := &bodies[j]
			gap := b.at.plus(a.at.times(-1))
			distance := gap.square() + 0.01
			pull := dt / (distance * math.Sqrt(distance))
			a.speed = a.speed.plus(gap.times(b.mass * pull))
			b.speed = b.speed.plus(gap.times(-a.mass * pull))
		}
		a.at = a.at.plus(a.speed.times(dt))
	}
}

func main() {
	bodies := make([]body, 8)
	for i := range bodies {
		k := float64(i)
		bodies[i] = body{vector{k, k * k / 8, -k / 2}, vector{0, k / 20, 0.1}, 1 + k/4}
	}
	for range 5_000_000 {
		advance(bodies, 1e-4)
	}
	fmt.Printf("%.6f\n", bodies[0].at.x)
}
