package jsrt

import "unsafe"

// A Unit is the static description of code that was compiled together. Functions name each other by their
// index in it, so no function refers to the table, which would be an initialisation cycle in Go.
type Unit struct {
	// Name is the file name in the unit's line directives, whose line numbers index Sites.
	Name      string
	Functions []FunctionInfo
	Sites     string // encoded by internal/site
}

// A Source is a script or a module.
type Source struct {
	Name string // a slash path relative to the program's root, or what the evaluator was told
	Text string
	// IsModule tells an ES module, whose frames show a URL.
	IsModule bool
	// Origin is the script or module that passed this text to eval or Function, where that is known.
	Origin *Source
}

// Referrer returns the script or module that an import() in s is relative to.
func (s *Source) Referrer() *Source {
	if s.Origin != nil {
		return s.Origin
	}
	return s
}

// FunctionInfo is the static description of a function that has source text.
type FunctionInfo struct {
	Name       string
	Code       Code
	Source     *Source
	Start, End int32 // in Source.Text
	Caches     int32
	Length     uint16
	Slots      uint8 // the properties that the function is expected to give its instances
	Flags      FunctionFlags
}

// FunctionFlags says how a function is called.
type FunctionFlags uint8

// The flags.
const (
	Generator FunctionFlags = 1 << iota
	Async
	// Constructor marks an ordinary function, which can be both called and constructed.
	Constructor
	// ClassConstructor marks code that gets new.target as its this, and makes the instance itself.
	ClassConstructor
	// ReadsNewTarget marks an ordinary function that begins with TakeNewTarget.
	ReadsNewTarget
	Strict
	// TopLevel marks the code of a script or a module.
	TopLevel
	// Anonymous marks a function whose name property is empty, and whose Name is only for stack traces.
	Anonymous
)

func (flags FunctionFlags) coroutineKind() FunctionFlags { return flags & (Generator | Async) }

// A Template is what the closures of one function share in one realm.
type Template struct {
	realm     *Realm
	caches    unsafe.Pointer // nil until the first call
	ready     unsafe.Pointer // the caches, while calls may go straight ahead; see Function.Ready
	siblings  *Template      // the first of the unit
	info      *FunctionInfo
	shape     *Shape // nil until the first closure
	code      Code
	construct Code
	penalty   int32 // calls that must go to the generic code before the typed code is tried again
	exits     int32
}

// An Instance is a unit loaded into a realm.
type Instance struct{ templates []Template }

// Load prepares a unit to run in r.
func (r *Realm) Load(unit *Unit) Instance {
	templates := make([]Template, len(unit.Functions))
	for i := range templates {
		templates[i].realm, templates[i].siblings, templates[i].info = r, &templates[0], &unit.Functions[i]
	}
	if unit.Sites != "" {
		r.units[unit.Name] = &siteTable{unit: unit}
	}
	return Instance{templates}
}

// Closure returns a closure of the function with the given index. Top-level code captures no environment.
func (in Instance) Closure(index int, env unsafe.Pointer) *Function {
	return in.templates[index].closure(env)
}

func (t *Template) sibling(index int) *Template {
	return (*Template)(unsafe.Add(unsafe.Pointer(t.siblings), index*int(unsafe.Sizeof(*t))))
}

// Closure returns a closure of the function with the given index in the unit of f.
func (f *Function) Closure(index int, env unsafe.Pointer) Value {
	return f.template.sibling(index).closure(env).Value()
}

// IsSibling reports whether the callable object g is a closure of the function with the given index in the unit of f.
func (f *Function) IsSibling(g *Function, index int) bool {
	return g.template == f.template.sibling(index)
}

func (t *Template) closure(env unsafe.Pointer) *Function {
	if t.shape == nil {
		t.prepare()
	}
	return &Function{Object: Object{Cell: Cell{t.shape}}, code: t.code, template: t, env: env}
}

func (t *Template) prepare() {
	flags, library := t.info.Flags, t.realm.library
	t.shape = t.realm.functionShape(flags.coroutineKind())
	t.code = [...]Code{t.info.Code, library.StartGenerator, library.StartAsync, library.StartAsyncGenerator}[flags.coroutineKind()]
	switch {
	case flags&ClassConstructor != 0:
		t.code, t.construct = requireNew, t.info.Code
	case flags&Constructor != 0:
		t.construct = constructOrdinary
	}
}

// Caches returns the array of the function's caches.
func (f *Function) Caches() unsafe.Pointer {
	if f.template.caches == nil {
		f.template.allocateCaches()
	}
	return f.template.caches
}

//go:noinline
func (t *Template) allocateCaches() {
	t.caches = unsafe.Pointer(&make([]Cache, max(1, t.info.Caches))[0])
}

// Ready returns the caches of optimised code, or nil if the call has to go through Enter first.
func (f *Function) Ready() unsafe.Pointer { return f.template.ready }

// Enter does what a call of optimised code seldom needs, and then makes the call again. The code returns its
// result at once, so Go has no values to save around it. The generic code is nil unless the code is typed.
//
//go:noinline
func (f *Function) Enter(generic Code, argc int, this, a, b, c Value) Value {
	t := f.template
	// The caller may have been just outside the window while this frame is just inside.
	if t.ready != nil || t.realm.StackMoved() {
		t.realm.measureStack()
	}
	if t.penalty > 0 {
		t.penalty--
		return generic(f, argc, this, a, b, c)
	}
	t.ready = f.Caches()
	return t.info.Code(f, argc, this, a, b, c)
}
