package jsrt

import "unsafe"

// A Realm is a global object with its intrinsics. A compiled unit runs in at most one realm of an agent.
type Realm struct {
	*Agent
	stack  stackWindow
	broken Protector
	isMain bool // the agent's first

	// The layout that a failed guard expected, and what it found.
	expected  *Layout
	candidate *Cell

	arrayShape     *Shape
	objectShape    *Shape
	functionShapes [4]*Shape // by FunctionFlags.coroutineKind
	argumentShapes [2]*Shape // sloppy and strict
	resultShape    *Shape
	orphanShapes   []*Shape // the empty shapes whose prototype is null
	native         Template // shared by the built-in functions that are not constructors

	integerStrings [256]*String

	library     *Library
	definitions [intrinsicCount]*Definition
	intrinsics  [intrinsicCount]*Object
	states      [intrinsicCount]unsafe.Pointer
	locals      map[any]unsafe.Pointer
	lexicals    map[string]*globalLexical

	// Evaluator runs code that arrives at run time. It is nil in a program built without one.
	Evaluator Evaluator
	// Host loads modules. It is nil where there is no loader.
	Host Host
}

// A Library supplies what the core refers to and cannot import.
type Library struct {
	Families [][]Definition
	// RegExpLiteral evaluates a literal. It may keep the compiled pattern in c's memo.
	RegExpLiteral func(r *Realm, c *Cache, pattern, flags *String) Value
	// The Start functions are the code of generator, async and async generator functions; see Coroutine.
	StartGenerator, StartAsync, StartAsyncGenerator Code
	// CaptureStack implements Realm.CaptureStack.
	CaptureStack func(r *Realm, o *Object, above *Function)
	// DisposeAsync implements Realm.DisposeResourcesAsync.
	DisposeAsync func(r *Realm, resources, thrown Value) Value
	// AsyncIterator is GetIterator for a for-await loop.
	AsyncIterator func(r *Realm, iterable Value) (iterator, next Value)
}

// An Evaluator compiles and runs source text. A fault in the text throws a SyntaxError.
type Evaluator interface {
	// Eval runs eval code. For a direct eval, scope describes the environment env of the caller.
	Eval(r *Realm, code *String, caller *Function, env unsafe.Pointer, scope string) Value
	// Function is CreateDynamicFunction, without its choice of prototype.
	Function(r *Realm, kind FunctionFlags, params, body *String) *Function
	// Script returns a function that runs WTF-8 text as a script, and returns its completion value.
	Script(r *Realm, name, text string) *Function
	// CommonJS returns the wrapper function of a CommonJS module.
	CommonJS(r *Realm, name, text string) *Function
}

// A Host gives code the modules around it.
type Host interface {
	// Import starts a dynamic import and returns its promise.
	Import(r *Realm, referrer *Source, specifier, options Value) Value
	// ImportMeta returns the import.meta object of a module.
	ImportMeta(r *Realm, module *Source) Value
	// Path names a source in stack traces: its path, or the file URL of an ES module.
	Path(source *Source) string
}

// NewRealm returns a realm whose intrinsics come from library, each when it is first needed.
func (a *Agent) NewRealm(library *Library) *Realm {
	r := &Realm{Agent: a, library: library, isMain: !a.hasRealm}
	a.hasRealm = true
	for _, family := range library.Families {
		for i := range family {
			r.definitions[family[i].ID] = &family[i]
		}
	}
	r.native.realm = r
	r.objectShape = r.emptyShape(r.Intrinsic(ObjectPrototype), KindObject, nil, defaultSlots)
	r.arrayShape = r.emptyShape(r.Intrinsic(ArrayPrototype), KindArray, &arrayClass, 0)
	return r
}

// RequireEvaluator returns the evaluator, or throws if the program has none.
func (r *Realm) RequireEvaluator() Evaluator {
	if r.Evaluator == nil {
		panic(r.Errorf(EvalErrorPrototype, "Code generation from strings disallowed: the program was built with --no-eval"))
	}
	return r.Evaluator
}

// State returns the realm's one T for an intrinsic, creating it at first use. It is quick enough for hot
// paths, where built-ins keep shapes and caches. All callers must pair an intrinsic with the same T.
func State[T any](r *Realm, owner Intrinsic, create func(*Realm) *T) *T {
	if r.states[owner] == nil {
		r.states[owner] = unsafe.Pointer(create(r))
	}
	return (*T)(r.states[owner])
}

// Local is like State for code that has no intrinsic: it finds the realm's one T by its type.
func Local[T any](r *Realm, create func(*Realm) *T) *T {
	key := (*T)(nil)
	if r.locals == nil {
		r.locals = map[any]unsafe.Pointer{}
	}
	if r.locals[key] == nil {
		value := create(r)
		r.locals[key] = unsafe.Pointer(value)
	}
	return (*T)(r.locals[key])
}
