package unique

//gosharp:replace
//gosharp:bind FinalizerQueue.AwaitEmpty
func runtime_blockUntilEmptyCleanupQueue(timeout int64) bool
