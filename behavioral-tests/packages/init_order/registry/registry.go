package registry

var Count int

func init() { Add("registry init") }

func Add(name string) int { println(name); Count++; return Count }
