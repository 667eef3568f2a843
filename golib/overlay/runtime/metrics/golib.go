package metrics

import "runtime"

//gosharp:bind Godebug.Metric
func godebugMetric(name string) (count uint64, ok bool)

// Read gives the metrics that the CLR can answer. Any other has the kind KindBad, as for a name that Go does not know.
//
//gosharp:replace
func Read(m []Sample) {
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	for i := range m {
		m[i].Value = Value{}
		if count, ok := measure(m[i].Name, &memory); ok {
			m[i].Value = Value{kind: KindUint64, scalar: count}
		}
	}
}

func measure(name string, memory *runtime.MemStats) (uint64, bool) {
	switch name {
	case "/gc/cycles/automatic:gc-cycles":
		return uint64(memory.NumGC - memory.NumForcedGC), true
	case "/gc/cycles/forced:gc-cycles":
		return uint64(memory.NumForcedGC), true
	case "/gc/cycles/total:gc-cycles":
		return uint64(memory.NumGC), true
	case "/gc/heap/allocs:bytes":
		return memory.TotalAlloc, true
	case "/gc/heap/frees:bytes":
		return memory.TotalAlloc - min(memory.HeapAlloc, memory.TotalAlloc), true
	case "/memory/classes/heap/free:bytes":
		return memory.HeapIdle, true
	case "/memory/classes/heap/objects:bytes":
		return memory.HeapAlloc, true
	case "/memory/classes/total:bytes":
		return memory.Sys, true
	case "/sched/gomaxprocs:threads":
		return uint64(runtime.GOMAXPROCS(0)), true
	case "/sched/goroutines:goroutines":
		return uint64(runtime.NumGoroutine()), true
	}
	if count, ok := godebugMetric(name); ok {
		return count, true
	}
	// A setting registers its counter when it first counts.
	const prefix = "/godebug/"
	for _, known := range All() {
		if known.Name == name {
			return 0, len(name) > len(prefix) && name[:len(prefix)] == prefix
		}
	}
	return 0, false
}
