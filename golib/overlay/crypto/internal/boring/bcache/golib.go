package bcache

//gosharp:bind CycleWatch.Listen
func onCollection(again func() bool)

// Register has the cache emptied at each full collection.
//
//gosharp:replace
func (c *Cache[K, V]) Register() {
	onCollection(func() bool {
		c.ptable.Store(nil)
		return true
	})
}
