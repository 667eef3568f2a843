package sync

import "sync/atomic"

// A Pool keeps items for reuse. An item that nobody takes is dropped at the second full collection after it was put.
type Pool struct {
	noCopy noCopy

	// What was put since the last collection, and before it.
	fresh, stale atomic.Pointer[poolShards]

	// New makes an item when the pool has none. It may be nil.
	New func() any
}

// Threads spread over the shards, so that they seldom meet at a lock.
type poolShards [8]poolShard

type poolShard struct {
	// The first item that was put has a place of its own, which is the quick way in and out.
	state   uint32
	private any
	shared  poolChain
	// Set once shared has been used, so that a search can pass by without the lock.
	spilled atomic.Bool
}

const (
	privateEmpty = iota
	privateBusy
	privateFull
)

// Put adds x to the pool.
func (p *Pool) Put(x any) {
	if x == nil {
		return
	}
	shards := p.fresh.Load()
	if shards == nil {
		shards = p.renew()
	}
	shard := &shards[threadIndex()&(len(shards)-1)]
	if atomic.CompareAndSwapUint32(&shard.state, privateEmpty, privateBusy) {
		shard.private = x
		release(&shard.state, privateFull)
		return
	}
	shard.spilled.Store(true)
	shard.shared.pushHead(x)
}

// Get takes any item from the pool, or else gives what New makes.
func (p *Pool) Get() any {
	x := p.fresh.Load().take()
	if x == nil {
		x = p.stale.Load().take()
	}
	if x == nil && p.New != nil {
		return p.New()
	}
	return x
}

func (shards *poolShards) take() (x any) {
	if shards == nil {
		return nil
	}
	home := threadIndex()
	for i := 0; i < len(shards) && x == nil; i++ {
		shard := &shards[(home+i)&(len(shards)-1)]
		if atomic.LoadUint32(&shard.state) == privateFull && atomic.CompareAndSwapUint32(&shard.state, privateFull, privateBusy) {
			x, shard.private = shard.private, nil
			release(&shard.state, privateEmpty)
		} else if shard.spilled.Load() {
			x, _ = shard.shared.popHead()
		}
	}
	return x
}

func (p *Pool) renew() *poolShards {
	shards := new(poolShards)
	if p.fresh.CompareAndSwap(nil, shards) {
		onCollection(func() bool {
			// At the first collection the shards turn stale, and at the second they go.
			if p.fresh.CompareAndSwap(shards, nil) {
				p.stale.Store(shards)
				return true
			}
			p.stale.CompareAndSwap(shards, nil)
			return false
		})
	} else if other := p.fresh.Load(); other != nil {
		return other
	}
	return shards
}

//gosharp:bind Atomic.Release
func release(state *uint32, value uint32)

//gosharp:bind CycleWatch.Listen
func onCollection(again func() bool)

//gosharp:bind Scheduler.ThreadIndex
func threadIndex() int

// A goroutine leaves its thread only when it blocks, so there is nothing to pin.

func runtime_procPin() int { return threadIndex() }
func runtime_procUnpin()   {}
