// Package sample has one of each thing that C# passes to Go or gets from it.
package sample

import (
	"context"
	"errors"
	"io"
	"iter"
	"runtime"
	"time"

	"example.com/sample/first"
	_ "example.com/sample/second"
	_ "example.com/sample/workers"
)

func init() { first.Add("sample") }

// Greet is documented with a < b && */ and </summary>.
func Greet(name string) string { return "hello, " + name }

func Version() string { return runtime.Version() }

func Bump(data []byte) []byte {
	for i := range data {
		data[i]++
	}
	return data[1:]
}

func Join(words ...string) (all string) {
	for _, word := range words {
		all += word
	}
	return all
}

func Lengths(words []string) map[string]int {
	var lengths map[string]int
	for _, word := range words {
		if lengths == nil {
			lengths = map[string]int{}
		}
		lengths[word] = len(word)
	}
	return lengths
}

func Kinds(values ...any) (kinds string) {
	for _, value := range values {
		switch value.(type) {
		case nil:
			kinds += "nil "
		case string:
			kinds += "string "
		case int32:
			kinds += "int32 "
		case []byte:
			kinds += "bytes "
		case error:
			kinds += "error "
		case Shape:
			kinds += "shape "
		}
	}
	return kinds
}

func Apply(f func(string) string, s string) string { return f(f(s)) }

type Shape interface {
	Name() string
	Scale(by int) (int, error)
}

func Describe(s Shape) (string, int, error) {
	size, err := s.Scale(3)
	if c, ok := s.(interface{ Colour() string }); ok {
		return c.Colour() + " " + s.Name(), size, err
	}
	return s.Name(), size, err
}

var ErrNegative = errors.New("negative")

func Half(n int) (int, error) {
	if n < 0 {
		return 0, ErrNegative
	}
	return n / 2, nil
}

var Cleaned int

func Guarded(f func()) {
	defer func() { Cleaned++ }()
	f()
}

func Recovered(f func()) (err error) {
	defer func() { err = recover().(error) }()
	f()
	return nil
}

func Load(p *int) int { return *p }

func Wait(ctx context.Context) error {
	<-ctx.Done()
	return ctx.Err()
}

func Soon() (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.Background(), 10*time.Millisecond)
}

func Count(yield func(int) bool) {
	defer func() { Cleaned++ }()
	for i := 0; yield(i); i++ {
	}
}

func Naturals() iter.Seq[int] { return Count }

func Indexed(words iter.Seq[string]) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		i := 0
		for word := range words {
			if !yield(i, word) {
				return
			}
			i++
		}
	}
}

func Ticks(n int) <-chan int {
	ticks := make(chan int)
	go func() {
		defer close(ticks)
		for i := range n {
			ticks <- i
		}
	}()
	return ticks
}

// Echo gives back what is written to it, from a goroutine.
func Echo() (io.WriteCloser, io.Reader) {
	in, w := io.Pipe()
	r, out := io.Pipe()
	go func() {
		all, err := io.ReadAll(in)
		out.Write(all)
		out.CloseWithError(err)
	}()
	return w, r
}

func Elsewhere(f func()) {
	done := make(chan bool)
	go func() {
		f()
		close(done)
	}()
	<-done
}

// Idle leaves goroutines that never end.
func Idle() {
	go func() { select {} }()
	go func() { <-make(chan int) }()
}
