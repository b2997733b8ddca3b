package engine

import (
	"slices"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/msg"
)

const (
	// maxWorkers bounds the workers on a page, however many boards it has,
	// unless a query asks for more.
	maxWorkers = 2
	// lingering is how long those further workers wait for another query.
	lingering = 2 * time.Second
	// maxFailures is how many workers may die on one query before it is given up.
	maxFailures = 3
)

// Worker is a running UCI engine.
type Worker interface {
	Post(line string)
	Terminate()
}

// Platform starts workers and timers. It calls back later, never from within
// the call, and not at all after Terminate or cancel.
type Platform interface {
	Spawn(address string, heard func(line string), died func(why msg.Message)) Worker
	After(d time.Duration, f func()) (cancel func())
	// Cores is how many threads the device runs at once.
	Cores() int
}

// Pool runs queries in the order they came.
type Pool struct {
	platform Platform
	runners  []*runner
	waiting  []*job
	users    map[any]string // the address that each last asked for
	// stopShrinking is nil unless the further workers are due to be ended.
	stopShrinking func()
}

// job is a query on its way.
type job struct {
	Query
	answer    Answer
	failures  int
	cancelled bool
}

// NewPool returns a pool that has no workers until it is asked something.
func NewPool(platform Platform) *Pool {
	return &Pool{platform: platform, users: map[any]string{}}
}

// Search queues a query on behalf of user. After cancel, none of the query's
// functions is called: this is the one place where stale replies are dropped.
func (p *Pool) Search(user any, query Query) (cancel func()) {
	j := &job{Query: query}
	p.users[user] = query.Address
	p.waiting = append(p.waiting, j)
	p.dispatch()
	if len(p.waiting) > 0 {
		p.makeRoom()
	}
	return func() {
		j.cancelled = true
		p.waiting = slices.DeleteFunc(p.waiting, func(other *job) bool { return other == j })
		for _, r := range p.runners {
			if r.job == j {
				r.stop()
			}
		}
	}
}

// Leave says that user has gone, with its queries cancelled. It ends the spare
// workers, which leaves at most one for each user of an engine.
func (p *Pool) Leave(user any) {
	delete(p.users, user)
	for _, r := range slices.Clone(p.runners) {
		if r.idle() && p.spare(r.address) {
			p.retire(r)
		}
	}
	p.dispatch()
}

// spare reports whether an engine has more workers than users.
func (p *Pool) spare(address string) bool {
	surplus := 0
	for _, r := range p.runners {
		if r.address == address {
			surplus++
		}
	}
	for _, wanted := range p.users {
		if wanted == address {
			surplus--
		}
	}
	return surplus > 0
}

func (p *Pool) dispatch() {
	for len(p.waiting) > 0 {
		// Someone is waiting for a query that does not yield, so it goes first.
		next := max(slices.IndexFunc(p.waiting, func(j *job) bool { return !j.Yields }), 0)
		j := p.waiting[next]
		r := p.runnerFor(j.Address, max(j.Workers, maxWorkers))
		if r == nil {
			return
		}
		p.waiting = slices.Delete(p.waiting, next, next+1)
		r.start(j)
	}
}

// runnerFor finds or makes a free worker, or returns nil if it is better to wait.
func (p *Pool) runnerFor(address string, most int) *runner {
	var foreign *runner
	freeSoon := 0
	for _, r := range p.runners {
		switch {
		case r.job == nil && r.address == address:
			return r
		case r.idle() && r.address != address:
			foreign = r
		case r.stopping && r.address == address:
			freeSoon++
		}
	}
	if freeSoon >= len(p.waiting) || len(p.runners) >= most && foreign == nil {
		return nil
	}
	if len(p.runners) >= most {
		p.retire(foreign)
	}
	r := newRunner(p, address)
	p.runners = append(p.runners, r)
	return r
}

// makeRoom interrupts a yielding search, unless enough are stopping already.
func (p *Pool) makeRoom() {
	var yielding *runner
	needed := len(p.waiting)
	for _, r := range p.runners {
		if r.stopping {
			needed--
		} else if r.job != nil && r.job.Yields {
			yielding = r
		}
	}
	if needed > 0 && yielding != nil {
		yielding.stop()
	}
}

// finished frees r, and delivers its answer unless the search was cut short.
func (p *Pool) finished(r *runner) {
	j, interrupted := r.job, r.stopping
	r.job, r.stopping = nil, false
	switch {
	case j.cancelled:
	case interrupted:
		p.waiting = append(p.waiting, j)
	default:
		j.Done(j.answer)
	}
	p.dispatch()
	p.shrinkLater()
}

// shrinkLater ends the idle workers beyond maxWorkers, once no search has finished for a while.
func (p *Pool) shrinkLater() {
	if p.stopShrinking != nil {
		p.stopShrinking()
		p.stopShrinking = nil
	}
	if len(p.runners) <= maxWorkers {
		return
	}
	p.stopShrinking = p.platform.After(lingering, func() {
		p.stopShrinking = nil
		for _, r := range slices.Clone(p.runners) {
			if r.job == nil && len(p.runners) > maxWorkers {
				p.retire(r)
			}
		}
	})
}

// failed replaces a dead worker and tries its job again.
func (p *Pool) failed(r *runner, why msg.Message) {
	p.retire(r)
	if j := r.job; j != nil && !j.cancelled {
		j.failures++
		final := j.failures == maxFailures
		if !final {
			p.waiting = slices.Insert(p.waiting, 0, j)
		}
		j.Trouble(why, final)
	}
	p.dispatch()
}

func (p *Pool) retire(r *runner) {
	r.close()
	p.runners = slices.DeleteFunc(p.runners, func(other *runner) bool { return other == r })
}
