// goto jumps backwards, forwards, and out of an if.
package main

func main() {
	i := 0
again:
	n := i * i
	if i < 3 {
		println(n)
		i++
		goto again
	}
	for {
		if i++; i > 5 {
			goto done
		}
	}
done:
	println("done", i)
	{
		goto end
	}
end:
}
