package jsrt

// A Coroutine is the suspended body of a generator or an async function.
//
// The compiler makes the body a state machine: at each Suspend it saves its live values here and returns, and
// when it is called again it jumps back. The library drives it: its Start functions call Start, and then Resume
// for as long as the body suspends. The body knows nothing of promises, result objects or delegation.
type Coroutine struct {
	// State is where the body continues. It is zero at the start.
	State int
	// Saved holds the body's live values. The body sizes it.
	Saved []Value
	// Signal is why the body last returned.
	Signal Signal

	fn        *Function
	mode      ResumeMode
	sent      Value
	iterators []*Iterator // those of the loops that the body is suspended in
}

// A Signal tells the driver of a coroutine what to do with the value that the body returned.
type Signal = int

// The signals.
const (
	// SignalReturn ends the body. An async generator has already awaited the value.
	SignalReturn Signal = iota
	// SignalReady follows the parameters of a generator: the driver now creates the generator object.
	SignalReady
	// SignalYield is yield. An async generator has already awaited the value; its driver awaits a returned one.
	SignalYield
	// SignalAwait is await.
	SignalAwait
	// SignalDelegate is yield*. The driver runs the whole delegation over the iterable, and resumes with its outcome.
	SignalDelegate
)

// A ResumeMode is the kind of completion that a coroutine continues with.
type ResumeMode uint8

// The modes.
const (
	ResumeNext ResumeMode = iota
	ResumeThrow
	ResumeReturn
)

// Start runs the body of fn up to its first suspension, with the arguments of the call that is under way.
// Like Resume, it lets an exception pass, after which the body is finished.
func (co *Coroutine) Start(fn *Function, argc int, this, a, b, c Value) Value {
	co.fn = fn
	return co.run(argc, this, a, b, c)
}

// Resume continues the body with a completion.
func (co *Coroutine) Resume(mode ResumeMode, sent Value) Value {
	co.mode, co.sent = mode, sent
	return co.run(0, Undefined, Undefined, Undefined, Undefined)
}

func (co *Coroutine) run(argc int, this, a, b, c Value) Value {
	r := co.fn.Realm()
	r.CheckStack()
	base := len(r.iterators)
	r.coroutine, co.Signal = co, SignalReturn
	result := co.fn.template.info.Code(co.fn, argc, this, a, b, c)
	if open := r.iterators[base:]; len(open) > 0 {
		co.iterators = append(co.iterators[:0], open...)
		clear(open)
		r.iterators = r.iterators[:base]
	}
	if co.Signal == SignalReturn {
		co.Saved = nil
	}
	return result
}

// TakeCoroutine returns the coroutine at the start of its body.
func (r *Realm) TakeCoroutine() *Coroutine {
	co := r.coroutine
	r.coroutine = nil
	return co
}

// MarkIterator notes how many try statements of the body are around the loop whose state is given.
func (co *Coroutine) MarkIterator(state Value, depth int) {
	if state.f != objectTag {
		(*Iterator)(state.Pointer()).depth = int32(depth)
	}
}

// Reopen registers the iterators of the suspended loops that are inside no more than depth try statements.
// The body calls it at each depth on its way back in, so that a handler closes the same loops as before.
func (co *Coroutine) Reopen(depth int) {
	r := co.fn.Realm()
	for len(co.iterators) > 0 && int(co.iterators[0].depth) <= depth {
		r.iterators, co.iterators = append(r.iterators, co.iterators[0]), co.iterators[1:]
	}
}

// Received returns the value that the body was resumed with, or throws it.
func (co *Coroutine) Received() Value {
	sent := co.sent
	co.sent = Hole
	if co.mode == ResumeThrow {
		panic(Throw(sent))
	}
	return sent
}

// Returning reports whether the body was resumed to return.
func (co *Coroutine) Returning() bool { return co.mode == ResumeReturn }
