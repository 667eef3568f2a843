// An HTTP server and its clients, on loopback.
package main

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
)

func main() {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, "hello, %s", r.URL.Query().Get("name"))
	}))
	defer server.Close()
	var received atomic.Int64
	var clients sync.WaitGroup
	for range 4 {
		clients.Go(func() {
			client := &http.Client{Transport: &http.Transport{}}
			for i := range 12_000 {
				response, err := client.Get(fmt.Sprint(server.URL, "/?name=", i))
				if err != nil {
					panic(err)
				}
				n, _ := io.Copy(io.Discard, response.Body)
				response.Body.Close()
				received.Add(n)
			}
		})
	}
	clients.Wait()
	fmt.Println(received.Load())
}
