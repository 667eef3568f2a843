package sync

import "sync/atomic"

// A notifyList hands out tickets, and wakes their holders in order.
type notifyList struct{ issued, served uint32 }

//gosharp:bind NotifyList.Wait
func awaitTicket(served *uint32, ticket uint32)

//gosharp:bind NotifyList.Notify
func serveTickets(issued, served *uint32, all bool)

func runtime_notifyListAdd(l *notifyList) uint32     { return atomic.AddUint32(&l.issued, 1) - 1 }
func runtime_notifyListWait(l *notifyList, t uint32) { awaitTicket(&l.served, t) }
func runtime_notifyListNotifyOne(l *notifyList)      { serveTickets(&l.issued, &l.served, false) }
func runtime_notifyListNotifyAll(l *notifyList)      { serveTickets(&l.issued, &l.served, true) }

// A copyChecker points to itself. Go's holds its own address as a number, which is slow to get here.
//
//gosharp:replace
type copyChecker struct {
	self atomic.Pointer[byte]
	mark byte
}

//gosharp:replace
func (c *copyChecker) check() {
	if c.self.Load() == nil {
		c.self.CompareAndSwap(nil, &c.mark)
	}
	if c.self.Load() != &c.mark {
		panic("sync.Cond is copied")
	}
}
