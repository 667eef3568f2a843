package store

var Pushes int

type Stack[T any] struct{ items []T }

func (s *Stack[T]) Push(v T) { Pushes++; s.items = append(s.items, v) }

func (s *Stack[T]) Top() T { return s.items[len(s.items)-1] }
