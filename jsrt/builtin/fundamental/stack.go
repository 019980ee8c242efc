package fundamental

import (
	"math"
	"slices"

	"github.com/jsc-go/jsc/frontend/source"
	"github.com/jsc-go/jsc/jsrt"
)

// This file has V8's stack traces. As there, stack is an own accessor over hidden state, and the whole text,
// with its first line, is made when it is first read.

const (
	defaultStackTraceLimit = 10
	// maxHiddenFrames is how far from the top the function that Error.captureStackTrace is given may be.
	maxHiddenFrames = 24
)

var (
	keyPrepareStackTrace = jsrt.StaticKey("prepareStackTrace")
	keyStackTraceLimit   = jsrt.StaticKey("stackTraceLimit")
	hiddenStack          = jsrt.StaticPrivateSymbol("stack")

	defaultPrepareStackTrace = jsrt.Method{Name: "ErrorPrepareStackTrace", Length: 2, Code: errorPrepareStackTrace}
)

// A capturedStack is the hidden state behind a stack property.
type capturedStack struct {
	jsrt.Object
	trace jsrt.Trace
	above *jsrt.FunctionInfo // if not nil, its frame and those inside it are left out
	limit int
	value jsrt.Value // the hole until the property is read or written
}

var capturedStackClass = jsrt.Class[capturedStack]{ClassInfo: jsrt.ClassInfo{Name: "CapturedStack"}}

// stacks is what the stack traces of a realm share.
type stacks struct {
	get, set  jsrt.Value
	shape     *jsrt.Shape // of a capturedStack
	files     map[*jsrt.Source]*source.File
	preparing bool // Error.prepareStackTrace is running, so the stacks that it reads get the default format
}

func stacksOf(r *jsrt.Realm) *stacks { return jsrt.State(r, jsrt.CallSitePrototype, newStacks) }

func newStacks(r *jsrt.Realm) *stacks {
	return &stacks{
		get:   r.NewFunction("", 0, getStack).Value(),
		set:   r.NewFunction("", 1, setStack).Value(),
		shape: capturedStackClass.Shape(r, nil),
		files: map[*jsrt.Source]*source.File{},
	}
}

// CaptureStack implements jsrt.Realm.CaptureStack. It runs no JavaScript.
func CaptureStack(r *jsrt.Realm, o *jsrt.Object, above *jsrt.Function) {
	shared := stacksOf(r)
	stack := capturedStackClass.Allocate(shared.shape)
	if above != nil {
		stack.above = above.Info()
	}
	limit, _ := r.Intrinsic(jsrt.ErrorConstructor).GetOwnProperty(r, keyStackTraceLimit)
	if !limit.Value.IsNumber() {
		stack.value = jsrt.Undefined
	} else if stack.limit = r.ToClampedInt(limit.Value, 0, math.MaxInt32); stack.limit > 0 {
		depth := stack.limit
		if stack.above != nil {
			depth += maxHiddenFrames
		}
		stack.trace = r.Trace(depth)
	}
	o.DefineAccessor(r, jsrt.KeyStack, shared.get, shared.set, jsrt.Configurable)
	o.SetHidden(r, hiddenStack, stack.Value())
}

func errorCaptureStackTrace(fn *jsrt.Function, _ int, _, target, constructor, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if !target.IsObject() || target.AsProxy() != nil {
		panic(r.TypeError("invalid_argument"))
	}
	o := target.AsObject()
	if !o.IsExtensible(r) {
		panic(r.TypeError("Cannot define property stack, object is not extensible"))
	}
	if d, _ := o.GetOwnProperty(r, jsrt.KeyStack); d.Denies(jsrt.Configurable) {
		panic(r.TypeError("Cannot redefine property: stack"))
	}
	var above *jsrt.Function
	if constructor.IsCallable() {
		above = constructor.AsFunction()
	}
	CaptureStack(r, o, above)
	return jsrt.Undefined
}

// findStack returns the nearest stack on the prototype chain of v and the object that has it, or nil.
func findStack(r *jsrt.Realm, v jsrt.Value) (*capturedStack, jsrt.Value) {
	for ; v.IsObject() && v.AsProxy() == nil; v = v.AsObject().GetPrototypeOf(r).ValueOrNull() {
		if hidden := v.AsObject().Hidden(hiddenStack); !hidden.IsHole() {
			return capturedStackClass.Of(hidden), v
		}
	}
	return nil, jsrt.Undefined
}

func getStack(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	stack, holder := findStack(r, this)
	if stack == nil {
		return jsrt.Undefined
	}
	if stack.value.IsHole() {
		stack.value = formatStack(r, holder, stack.frames(r))
	}
	return stack.value
}

func setStack(fn *jsrt.Function, _ int, this, v, _, _ jsrt.Value) jsrt.Value {
	if stack, _ := findStack(fn.Realm(), this); stack != nil {
		stack.value = v
	}
	return jsrt.Undefined
}

func (s *capturedStack) frames(r *jsrt.Realm) []jsrt.Frame {
	frames := r.Frames(s.trace)
	if s.above != nil {
		i := slices.IndexFunc(frames, func(frame jsrt.Frame) bool { return frame.Function == s.above })
		if i < 0 {
			return nil
		}
		frames = frames[i+1:]
	}
	return frames[:min(len(frames), s.limit)]
}

// TopFrame returns the first frame of the stack that was captured for v, if there is one. It runs no JavaScript.
func TopFrame(r *jsrt.Realm, v jsrt.Value) (jsrt.Frame, bool) {
	if stack, _ := findStack(r, v); stack != nil {
		if frames := stack.frames(r); len(frames) > 0 {
			return frames[0], true
		}
	}
	return jsrt.Frame{}, false
}

// formatStack returns the value of the stack property of holder.
func formatStack(r *jsrt.Realm, holder jsrt.Value, frames []jsrt.Frame) jsrt.Value {
	r.CheckStack()
	if shared := stacksOf(r); !shared.preparing {
		constructor := r.Intrinsic(jsrt.ErrorConstructor)
		prepare := constructor.Get(r, keyPrepareStackTrace)
		if prepare.IsCallable() && prepare.AsFunction().Method() != &defaultPrepareStackTrace {
			shared.preparing = true
			defer func() { shared.preparing = false }()
			return r.Call2(prepare, constructor.Value(), holder, newCallSites(r, frames))
		}
	}
	return joinStack(r, holder, len(frames), func(i int) *jsrt.String { return jsrt.NewString(formatFrame(r, frames[i])) })
}

// errorPrepareStackTrace is the default format, for programs that wrap it.
func errorPrepareStackTrace(fn *jsrt.Function, _ int, _, holder, sites, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	count := r.LengthOfArrayLike(r.ToObject(sites))
	return joinStack(r, holder, count, func(i int) *jsrt.String { return r.ToString(r.GetIndex(sites, i)) })
}

func joinStack(r *jsrt.Realm, holder jsrt.Value, count int, line func(i int) *jsrt.String) jsrt.Value {
	var text jsrt.StringBuilder
	text.Write(errorHeader(r, holder))
	for i := range count {
		text.WriteLatin1("\n    at ")
		text.Write(line(i))
		r.CheckStringLength(text.Len())
	}
	return text.Finish(r).Value()
}
