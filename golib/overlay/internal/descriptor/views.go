package descriptor

import "unsafe"

// View gives what internal/abi has built for a type, or nil.
//
//gosharp:bind Views.Of
func View(t Type) unsafe.Pointer

// BuildViews runs build under a lock, and then publishes its drafts.
//
//gosharp:bind Views.Build
func BuildViews(build func())

//gosharp:bind Views.Draft
func Draft(t Type) unsafe.Pointer

//gosharp:bind Views.SetDraft
func SetDraft(t Type, view unsafe.Pointer)

//gosharp:bind Views.Methods
func MethodsView(t Type) unsafe.Pointer

//gosharp:bind Views.OfferMethods
func OfferMethodsView(t Type, view unsafe.Pointer)

// Register gives a pointer a number, from 1.
//
//gosharp:bind Views.Register
func Register(p unsafe.Pointer) int32

//gosharp:bind Views.Registered
func Registered(number int32) unsafe.Pointer
