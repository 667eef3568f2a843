module example.com/named-like.std

go 1.26
