// Package module links and evaluates ES modules (ECMA-262, 16.2.1). It knows nothing of files or resolution: the host
// creates each module once, and says which module each request names.
//
// The compiled form of a module is a closure. Calling it creates the module's environment, hoists its functions and
// returns its body: a function, async if there is a top-level await, whose Env is that environment.
package module

import (
	"unsafe"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/control"
)

// Status is how far a module has come.
type Status uint8

// The statuses, in order.
const (
	Unlinked Status = iota
	Linked
	Evaluating
	EvaluatingAsync
	Evaluated // perhaps with an error
)

// A Loader returns the module that the request with the given index names, or throws.
type Loader func(index int, request Request) *Module

// A Compiler makes the arguments of New from source text, or throws a SyntaxError. Every jsrt.Evaluator is one.
type Compiler interface {
	Module(r *jsrt.Realm, name, text string) (*Description, *jsrt.Function)
}

// A Module is a module record.
type Module struct {
	// ExplainMissing, if the host sets it, words the error for an import of a name that this module does not export.
	ExplainMissing func(specifier, name string) string

	realm       *jsrt.Realm
	description *Description
	load        Loader
	code        *jsrt.Function
	synthesize  func(*Module)
	status      Status

	requested []*Module // by request
	exports   map[string]export
	env       unsafe.Pointer
	body      jsrt.Value
	namespace jsrt.Value // the hole until it is needed

	evaluation
}

// New returns a source text module. Link calls load for each request until it has succeeded once.
// The code is nil for a module that only re-exports.
func New(r *jsrt.Realm, description *Description, code *jsrt.Function, load Loader) *Module {
	return &Module{realm: r, description: description, code: code, load: load}
}

// NewSynthetic returns a module that exports the given names, all undefined at first. Its evaluation calls evaluate,
// which uses SetExport and may throw.
func NewSynthetic(r *jsrt.Realm, names []string, evaluate func(*Module)) *Module {
	description := &Description{LocalExports: make([]LocalExport, len(names))}
	env := jsrt.NewEnv(len(names), nil)
	for slot, name := range names {
		description.LocalExports[slot] = LocalExport{name, slot}
		*jsrt.EnvSlot(env, slot) = jsrt.Undefined
	}
	return &Module{realm: r, description: description, synthesize: evaluate, env: env, status: Linked}
}

// NewDefaultExport returns a synthetic module whose only export is a default, such as a JSON module.
func NewDefaultExport(r *jsrt.Realm, v jsrt.Value) *Module {
	return NewSynthetic(r, []string{"default"}, func(m *Module) { m.SetExport("default", v) })
}

// SetExport changes an export of a synthetic module, at any time.
func (m *Module) SetExport(name string, v jsrt.Value) {
	e, exists := m.exportTable()[name]
	if !exists {
		panic(m.realm.ReferenceError("Export '%s' is not defined in module", name))
	}
	*jsrt.EnvSlot(m.env, e.slot) = v
}

// Status returns how far m has come.
func (m *Module) Status() Status { return m.status }

// Import is import() from the point where the host may look for the module. In a later job it calls find, links and
// evaluates the result, and then resolves the promise with its namespace. Whatever is thrown rejects the promise.
func Import(r *jsrt.Realm, find func() *Module) *control.Promise {
	result := control.NewPromise(r)
	reject := func(reason jsrt.Value) { result.Reject(r, reason) }
	control.PromiseResolve(r, jsrt.Undefined).Then(r, func(jsrt.Value) {
		thrown := r.Try(func() {
			m := find()
			m.Link()
			m.Evaluate().Then(r, func(jsrt.Value) { result.Resolve(r, m.Namespace()) }, reject)
		})
		if !thrown.IsHole() {
			reject(thrown)
		}
	}, nil)
	return result
}

// ImportAttributes returns the attributes in the second argument of import(), or throws (13.3.10.2).
func ImportAttributes(r *jsrt.Realm, options jsrt.Value) (attributes []Attribute) {
	if options.IsUndefined() {
		return nil
	}
	if !options.IsObject() {
		panic(r.TypeError("The second argument to import() must be an object"))
	}
	with := options.AsObject().Get(r, jsrt.NewKey("with"))
	if with.IsUndefined() {
		return nil
	}
	if !with.IsObject() {
		panic(r.TypeError("The 'with' option must be an object"))
	}
	for _, key := range with.AsObject().OwnKeys(r) {
		if key.IsSymbol() || !with.AsObject().HasEnumerable(r, key) {
			continue
		}
		v := with.AsObject().Get(r, key)
		if !v.IsString() {
			panic(r.TypeError("Import attribute value must be a string"))
		}
		attributes = append(attributes, Attribute{key.String(), v.AsString().WTF8()})
	}
	return attributes
}
