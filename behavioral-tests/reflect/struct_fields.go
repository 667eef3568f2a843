// Fields have tags, are found by depth, and are read-only when unexported.
package main

import (
	"fmt"
	"reflect"
)

type Base struct {
	ID   int
	Name string
}

type user struct {
	*Base
	Name   string `db:"name,unique" note:"x"`
	secret int
}

func main() {
	u := user{&Base{1, "deep"}, "shallow", 42}
	v := reflect.ValueOf(&u).Elem()
	name, _ := v.Type().FieldByName("Name")
	id, _ := v.Type().FieldByName("ID")
	v.FieldByName("ID").SetInt(2)
	secret := v.Field(2)
	fmt.Println(name.Tag.Get("db"), name.Index, id.Index, v.Type().Field(0).Anonymous, u.ID, secret.Int(), secret.CanSet(), v.Type().Field(2).PkgPath)
	defer func() { fmt.Println(recover()) }()
	secret.SetInt(0)
}
