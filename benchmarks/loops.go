// A sieve, and integer arithmetic in loops.
package main

import "fmt"

func primes(limit int) (count int) {
	composite := make([]bool, limit)
	for i := 2; i < limit; i++ {
		if composite[i] {
			continue
		}
		count++
		for j := 2 * i; j < limit; j += i {
			composite[j] = true
		}
	}
	return count
}

func collatz(n int) (steps int) {
	for ; n != 1; steps++ {
		if n%2 == 0 {
			n /= 2
		} else {
			n = 3*n + 1
		}
	}
	return steps
}

func main() {
	total, longest := 0, 0
	for range 100 {
		total += primes(1_000_000)
	}
	for n := 1; n < 2_000_000; n++ {
		longest = max(longest, collatz(n))
	}
	fmt.Println(total, longest)
}
