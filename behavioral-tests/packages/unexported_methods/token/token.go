package token

type Token interface{ kind() string }

type Word struct{}

func (Word) kind() string { return "word" }

func Kind(t Token) string { return t.kind() }

type hidden struct{ Text string }

func Hidden() hidden { return hidden{"reachable"} }
