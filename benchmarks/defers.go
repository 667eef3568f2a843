// Deferred methods and closures, and a rare panic.
package main

import "fmt"

type account struct{ open, balance int }

func (a *account) enter() { a.open++ }
func (a *account) leave() { a.open-- }

func (a *account) deposit(amount int) {
	a.enter()
	defer a.leave()
	a.balance += amount
}

func (a *account) share(among int) (each int, failed bool) {
	defer func() {
		if recover() != nil {
			failed = true
		}
	}()
	a.deposit(among)
	return a.balance / among, false
}

func main() {
	var a account
	total, failures := 0, 0
	for i := range 120_000_000 {
		each, failed := a.share(i % 100_000)
		total ^= each
		if failed {
			failures++
		}
	}
	fmt.Println(total, failures, a.open)
}
