package weak

import "unsafe"

//gosharp:replace
//gosharp:bind WeakPointer.Make
func runtime_registerWeakPointer(unsafe.Pointer) unsafe.Pointer

//gosharp:replace
//gosharp:bind WeakPointer.Target
func runtime_makeStrongFromWeak(unsafe.Pointer) unsafe.Pointer
