package dynamic

type Value int
