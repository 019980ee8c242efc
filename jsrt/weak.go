package jsrt

import (
	"sync"
	"sync/atomic"
)

// This file has what weak collections and finalization need from the core.

// An Inbox takes jobs for an agent from other goroutines, such as the one that runs Go's cleanups. They run when
// the microtasks have run out. It does not refer to its agent, so holding it keeps no JavaScript alive.
type Inbox struct {
	mu      sync.Mutex
	jobs    []Job
	hasJobs atomic.Bool
	wake    func()
}

// Inbox returns the agent's inbox.
func (a *Agent) Inbox() *Inbox {
	if a.inbox == nil {
		a.inbox = new(Inbox)
	}
	return a.inbox
}

// OnPost has wake called, on any goroutine, when an event loop should call RunJobs. It must not refer to the agent.
func (in *Inbox) OnPost(wake func()) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.wake = wake
}

// Post adds a job. Any goroutine may call it.
func (in *Inbox) Post(job Job) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.jobs = append(in.jobs, job)
	if !in.hasJobs.Swap(true) && in.wake != nil {
		in.wake()
	}
}

// receiveJobs queues the jobs in the inbox, and reports whether there were any.
func (a *Agent) receiveJobs() bool {
	in := a.inbox
	if in == nil || !in.hasJobs.Load() {
		return false
	}
	in.mu.Lock()
	defer in.mu.Unlock()
	a.jobs.waiting, in.jobs = append(a.jobs.waiting, in.jobs...), nil
	in.hasJobs.Store(false)
	return true
}

// NextSerial returns a number that is larger than any that it has returned before.
func (a *Agent) NextSerial() uint64 {
	a.serial++
	return a.serial
}

// HiddenHolder returns an object that lives as long as s, to carry its hidden state.
// It returns nil for a static symbol, which agents share and which never dies.
func (s *Symbol) HiddenHolder(r *Realm) *Object {
	if s.holder == nil && !s.static {
		s.holder = r.ShapeOf(nil).New()
	}
	return s.holder
}
