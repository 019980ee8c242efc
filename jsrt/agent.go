package jsrt

// An Agent is one thread of JavaScript: it owns its realms, their jobs, and everything that they share.
// It runs on one goroutine at a time.
type Agent struct {
	// extra holds the arguments after the third, from a call until the callee's first statement.
	extra []Value
	// live holds the values that typed code hands to generic code.
	live []Value
	// newTarget is the hole except between a construction and the first statement of a function that reads it.
	newTarget Value
	coroutine *Coroutine
	// iterators are those that loops have open. Catching an exception closes the ones that it escaped from.
	iterators []*Iterator

	indexedPrototypes bool // some prototype has elements, so a hole may not read as undefined
	hasRealm          bool
	keyedShapes       int
	watchers          watchers
	shared            *sharedCache
	growingTexts      growingTexts
	bigInts           bigIntScratch

	symbols     map[string]*Symbol
	symbolCount uint32
	jobs        jobQueue
	inbox       *Inbox
	serial      uint64
	units       map[string]*siteTable
	resolved    map[returnAddress][]goFrame

	// AsyncContext is the host's to set. A promise reaction runs with the value that it had when the reaction was registered.
	AsyncContext Value
	// EvaluatedFrames describes up to limit of the frames that the evaluator is running, innermost first; see EvaluatorEntry.
	EvaluatedFrames func(limit int) []Frame
}

// NewAgent returns an agent with no realms.
func NewAgent() *Agent {
	return &Agent{extra: make([]Value, MaxExtraArguments), symbols: map[string]*Symbol{}, units: map[string]*siteTable{}}
}

// HolesAreUndefined reports whether no prototype has elements, so that an absent element needs no lookup.
func (a *Agent) HolesAreUndefined() bool { return !a.indexedPrototypes }

// A Job is a microtask.
type Job interface{ Run(r *Realm) }

// JobFunc makes a function a Job.
type JobFunc func(r *Realm)

// Run calls f.
func (f JobFunc) Run(r *Realm) { f(r) }

// jobQueue is two slices that swap, so that an endless chain of jobs needs bounded memory.
type jobQueue struct {
	running, waiting []Job
	next             int
}

// EnqueueJob adds a microtask.
func (a *Agent) EnqueueJob(job Job) { a.jobs.waiting = append(a.jobs.waiting, job) }

// HasJobs reports whether RunJobs has anything to do.
func (a *Agent) HasJobs() bool { return len(a.jobs.waiting) > 0 || a.jobs.next < len(a.jobs.running) }

// RunJobs runs microtasks until there are none. If one throws, the others stay queued.
func (r *Realm) RunJobs() {
	q := &r.jobs
	for r.HasJobs() || r.receiveJobs() {
		if q.next == len(q.running) {
			q.running, q.waiting, q.next = q.waiting, q.running[:0], 0
		}
		job := q.running[q.next]
		q.running[q.next] = nil
		q.next++
		job.Run(r)
	}
	clear(r.extra)
	clear(r.live)
}
