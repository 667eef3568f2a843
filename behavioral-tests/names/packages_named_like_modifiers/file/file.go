package file

type Source struct{ Text string }
