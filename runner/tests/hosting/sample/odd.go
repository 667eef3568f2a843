package sample

func Fail() {
	defer func() { Cleaned++ }()
	explode()
}

func explode() { panic("boom") }
