package sync

// Go's queues are lock-free because they write the two words of an interface apart. These take a lock.

type eface = any

// A poolDequeue is a ring of fixed size.
type poolDequeue struct {
	mu          Mutex
	vals        []eface
	tail, count int
}

func (d *poolDequeue) pushHead(val any) bool { return d.push(val, false) }
func (d *poolDequeue) popHead() (any, bool)  { return d.pop(true) }
func (d *poolDequeue) popTail() (any, bool)  { return d.pop(false) }

func (d *poolDequeue) push(val any, mayGrow bool) bool {
	d.mu.Lock()
	if d.count == len(d.vals) && mayGrow {
		larger := make([]eface, max(2*d.count, 4))
		copy(larger[copy(larger, d.vals[d.tail:]):], d.vals[:d.tail])
		d.vals, d.tail = larger, 0
	}
	fits := d.count < len(d.vals)
	if fits {
		*d.slot(d.count) = val
		d.count++
	}
	d.mu.Unlock()
	return fits
}

func (d *poolDequeue) pop(head bool) (val any, ok bool) {
	d.mu.Lock()
	if ok = d.count > 0; ok {
		d.count--
		slot := d.slot(d.count)
		if !head {
			slot, d.tail = d.slot(0), (d.tail+1)%len(d.vals)
		}
		val, *slot = *slot, nil
	}
	d.mu.Unlock()
	return val, ok
}

func (d *poolDequeue) slot(i int) *eface {
	if i += d.tail; i >= len(d.vals) {
		i -= len(d.vals)
	}
	return &d.vals[i]
}

// A poolChain is a ring that grows.
type poolChain struct{ poolDequeue }

func (c *poolChain) pushHead(val any) { c.push(val, true) }
