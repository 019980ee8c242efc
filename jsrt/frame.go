package jsrt

import (
	"path"
	"runtime"

	"github.com/jsc-go/jsc/internal/site"
	"github.com/jsc-go/jsc/jsrt/internal/callers"
)

// A Frame is a running JavaScript function and the place that it has reached.
type Frame struct {
	Function     *FunctionInfo
	Offset       int32  // in the function's source text
	Constructing bool   // the function is not a class, and was called with new
	Subject      string // see site.Site
}

// EvaluatorEntry is the Go function that has one frame for each function that the evaluator is running.
const EvaluatorEntry = "github.com/jsc-go/jsc/jsrt/eval.run"

// tryEntry runs the body of a try statement, which is a Go closure: two Go frames for one function.
const tryEntry = "github.com/jsc-go/jsc/jsrt.(*Realm).TryRegion"

// constructEntry calls a function that is not a class for new.
const constructEntry = "github.com/jsc-go/jsc/jsrt.constructOrdinary"

// TryRegion is Try for the body of a try statement in generated code.
//
//go:noinline
func (r *Realm) TryRegion(body func()) Value { return r.Try(body) }

type siteTable struct {
	unit  *Unit
	sites []site.Site // decoded at first use
}

// A Trace is a captured stack. Capturing is cheap; finding its frames is left until someone asks.
type Trace struct {
	pcs       []uintptr
	evaluated []Frame
}

// goFramesPerCall allows for the runtime's frames between two JavaScript ones.
const goFramesPerCall = 6

// Trace captures enough of the stack to yield about limit frames.
func (a *Agent) Trace(limit int) Trace {
	// Programs set the limit to Infinity, so the buffer grows with the stack instead.
	var buffer [256]uintptr
	wanted := (min(limit, maxGoFrames) + 2) * goFramesPerCall
	pcs := buffer[:min(wanted, len(buffer))]
	n := callers.Fill(pcs)
	for n == len(pcs) && n < wanted {
		pcs = make([]uintptr, min(wanted, 4*n))
		n = callers.Fill(pcs)
	}
	trace := Trace{pcs: make([]uintptr, n)}
	copy(trace.pcs, pcs)
	if a.EvaluatedFrames != nil {
		trace.evaluated = a.EvaluatedFrames(min(limit, maxGoFrames) + 2)
	}
	return trace
}

// Frames returns the JavaScript frames of a trace, innermost first.
func (a *Agent) Frames(trace Trace) []Frame {
	frames := make([]Frame, 0, min(len(trace.pcs), 16))
	repeated := false
	for i := 1; i < len(trace.pcs); i++ {
		for _, frame := range a.resolve(returnAddress{trace.pcs[i-1], trace.pcs[i]}) {
			switch {
			case frame.function == tryEntry:
				repeated = true
			case frame.function == constructEntry && len(frames) > 0:
				frames[len(frames)-1].Constructing = true
			case frame.function == EvaluatorEntry && len(trace.evaluated) > 0:
				frames, trace.evaluated = append(frames, trace.evaluated[0]), trace.evaluated[1:]
			case frame.table != nil && repeated:
				repeated = false
			case frame.table != nil:
				frames = frame.table.appendFrames(frames, frame.site)
			}
		}
	}
	return frames
}

// A returnAddress comes with the next one on the stack, from which Go tells whether inlined callers are listed apart.
type returnAddress struct{ pc, next uintptr }

// A goFrame is a Go frame that says something about the JavaScript ones: generated code, or one of the entries above.
type goFrame struct {
	function string
	table    *siteTable
	site     int32
}

// maxResolved bounds the return addresses that an agent remembers.
const maxResolved = 1 << 14

// resolve returns the frames at an address. It remembers them, since Go decodes a function's tables from their start each time.
func (a *Agent) resolve(address returnAddress) []goFrame {
	resolved, known := a.resolved[address]
	if known {
		return resolved
	}
	// The last frame is that of the next address.
	frames := runtime.CallersFrames([]uintptr{address.pc, address.next})
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		name, table := frame.Function, a.units[path.Base(frame.File)]
		if table != nil || name == tryEntry || name == constructEntry || name == EvaluatorEntry {
			resolved = append(resolved, goFrame{name, table, int32(frame.Line)})
		}
	}
	if a.resolved == nil || len(a.resolved) == maxResolved {
		a.resolved = map[returnAddress][]goFrame{}
	}
	a.resolved[address] = resolved
	return resolved
}

// appendFrames appends the frames of a site. A Go frame that only passes control on stands on site 1, which has none.
func (t *siteTable) appendFrames(frames []Frame, index int32) []Frame {
	if t.sites == nil {
		t.sites = site.Decode(t.unit.Sites)
	}
	for ; index > 1 && int(index) < len(t.sites); index = t.sites[index].Caller {
		s := &t.sites[index]
		frames = append(frames, Frame{Function: &t.unit.Functions[s.Function], Offset: s.Offset, Constructing: s.Constructing, Subject: s.Subject})
	}
	return frames
}

// Subject returns the expression that the running operation got its operand from, or "".
func (r *Realm) Subject() string {
	if frames := r.Frames(r.Trace(1)); len(frames) > 0 {
		return frames[0].Subject
	}
	return ""
}

// describeOperand names v by its expression, if that is known.
func (r *Realm) describeOperand(v Value) string {
	if subject := r.Subject(); subject != "" {
		return subject
	}
	return DescribeTyped(v)
}

// CaptureStack gives o a stack property. If above is not nil, its frame and those inside it are left out.
func (r *Realm) CaptureStack(o *Object, above *Function) {
	if capture := r.library.CaptureStack; capture != nil {
		capture(r, o, above)
	}
}
