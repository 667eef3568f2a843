package sync

// Go's starts its packed counters near their limit. This ring has none.
//
//gosharp:replace
func NewPoolDequeue(n int) PoolDequeue { return &poolDequeue{vals: make([]eface, n)} }
