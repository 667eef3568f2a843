package class

func Class() string { return "class" }
