package settings

var Level = 3

var Names = []string{"a", "b"}
