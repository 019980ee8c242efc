package collection

import (
	"runtime"
	"weak"

	"github.com/jsc-go/jsc/jsrt"
)

// A registry is a FinalizationRegistry object (ECMA-262, 26.2).
type registry struct {
	jsrt.Object
	callback jsrt.Value
	// groups holds the registrations by their unregister token, which is the zero pointer for those without one.
	groups map[weak.Pointer[jsrt.Cell]]map[*registration]struct{}
}

var registryClass = jsrt.Class[registry]{ClassInfo: jsrt.ClassInfo{Name: "FinalizationRegistry"}}

type registration struct {
	registry *registry // nil once it is unregistered
	held     jsrt.Value
	token    weak.Pointer[jsrt.Cell]
	cleanup  runtime.Cleanup
}

// A finalization is the job that reports the death of a target. Go holds it until then, so it is weak: a registry
// that dies takes its held values with it.
type finalization struct {
	inbox        *jsrt.Inbox
	registration weak.Pointer[registration]
}

func (f finalization) post() { f.inbox.Post(f) }

// Run calls the registry's callback.
func (f finalization) Run(r *jsrt.Realm) {
	cell := f.registration.Value()
	if cell == nil || cell.registry == nil {
		return
	}
	groups := cell.registry.groups
	if delete(groups[cell.token], cell); len(groups[cell.token]) == 0 {
		delete(groups, cell.token)
	}
	r.Call1(cell.registry.callback, jsrt.Undefined, cell.held)
}

var registryMethods = []jsrt.Method{
	{Name: "register", Length: 2, Code: registryRegister},
	{Name: "unregister", Length: 1, Code: registryUnregister},
}

func constructRegistry(fn *jsrt.Function, _ int, newTarget, callback, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if !callback.IsCallable() {
		panic(r.TypeError("FinalizationRegistry: cleanup must be callable"))
	}
	g := registryClass.New(r, r.PrototypeFromConstructor(newTarget, jsrt.FinalizationRegistryPrototype))
	g.callback, g.groups = callback, map[weak.Pointer[jsrt.Cell]]map[*registration]struct{}{}
	return g.Value()
}

func weakToken(r *jsrt.Realm, token jsrt.Value) weak.Pointer[jsrt.Cell] {
	if !canBeHeldWeakly(token) {
		panic(r.TypeError("Invalid unregisterToken ('%s')", jsrt.Describe(token)))
	}
	return weak.Make(cellOf(token))
}

func registryRegister(fn *jsrt.Function, _ int, this, target, held, token jsrt.Value) jsrt.Value {
	r := fn.Realm()
	g := registryClass.This(r, this, "FinalizationRegistry.prototype.register")
	if !canBeHeldWeakly(target) {
		panic(r.TypeError("FinalizationRegistry.prototype.register: invalid target"))
	}
	if target == held {
		panic(r.TypeError("FinalizationRegistry.prototype.register: target and holdings must not be same"))
	}
	cell := &registration{registry: g, held: held}
	if !token.IsUndefined() {
		cell.token = weakToken(r, token)
	}
	if g.groups[cell.token] == nil {
		g.groups[cell.token] = map[*registration]struct{}{}
	}
	g.groups[cell.token][cell] = struct{}{}
	cell.cleanup = runtime.AddCleanup(cellOf(target), finalization.post, finalization{r.Inbox(), weak.Make(cell)})
	return jsrt.Undefined
}

func registryUnregister(fn *jsrt.Function, _ int, this, token, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	g := registryClass.This(r, this, "FinalizationRegistry.prototype.unregister")
	key := weakToken(r, token)
	group := g.groups[key]
	for cell := range group {
		cell.cleanup.Stop()
		cell.registry = nil
	}
	delete(g.groups, key)
	return jsrt.Bool(len(group) > 0)
}
