// A deleted entry is not visited, and growth visits no entry twice.
package main

func main() {
	m := map[int]bool{}
	for i := range 100 {
		m[i] = true
	}
	visits := 0
	for k := range m {
		visits++
		delete(m, k^1)
	}
	println(visits, len(m))
	seen := map[int]int{}
	for k := range m {
		if k < 100 {
			seen[k]++
			for j := range 20 {
				m[1000+k*20+j] = true
			}
		}
	}
	total := 0
	for _, n := range seen {
		total += n
	}
	println(len(seen), total, len(m))
}
