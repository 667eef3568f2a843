package main

import "example.com/initorder/registry"

var early = registry.Add("early.go variable")

func init() { registry.Add("early.go init") }
