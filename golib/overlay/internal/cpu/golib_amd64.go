package cpu

//gosharp:replace
//gosharp:bind Machine.CpuId
func cpuid(eaxArg, ecxArg uint32) (eax, ebx, ecx, edx uint32)

//gosharp:replace
//gosharp:bind Machine.SavedStates
func xgetbv() (eax, edx uint32)

//gosharp:replace
func getGOAMD64level() int32 { return 1 }
