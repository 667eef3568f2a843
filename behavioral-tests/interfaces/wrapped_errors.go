// errors.Is and errors.As look through wrapping.
package main

import (
	"errors"
	"fmt"
	"io"
)

type status struct{ code int }

func (s *status) Error() string { return fmt.Sprint("status ", s.code) }

func main() {
	err := fmt.Errorf("fetch: %w", errors.Join(io.EOF, &status{404}))
	var s *status
	fmt.Println(errors.Is(err, io.EOF), errors.Is(err, io.ErrClosedPipe), errors.As(err, &s))
	fmt.Printf("%d %q\n", s.code, err)
}
