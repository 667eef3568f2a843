package plugin

import "example.com/initorder/registry"

func init() { registry.Add("plugin init") }
