package jsrt

// Resources is a DisposeCapability Record: what a scope with using declarations, or a DisposableStack, must dispose of.
type Resources struct {
	Cell
	stack []Resource
}

// A Resource is a DisposableResource Record.
type Resource struct {
	Value, Method Value // Method is undefined for a nullish value in await using, which still awaits
	Async         bool
	// Fallback marks a Symbol.dispose method that stands in for Symbol.asyncDispose: its result is not awaited.
	Fallback bool
}

var (
	keyError      = StaticKey("error")
	keySuppressed = StaticKey("suppressed")
)

// NewResources returns an internal value that holds no resources yet.
func (r *Realm) NewResources() Value {
	return Value{&(&Resources{Cell: Cell{&internalShape}}).Cell, internalTag}
}

// AsResources returns the result of NewResources that v must be.
func (v Value) AsResources() *Resources { return (*Resources)(v.Pointer()) }

// Push adds a resource.
func (rs *Resources) Push(resource Resource) { rs.stack = append(rs.stack, resource) }

// Pop removes the latest resource, if there is one.
func (rs *Resources) Pop() (resource Resource, ok bool) {
	last := len(rs.stack) - 1
	if last < 0 {
		return resource, false
	}
	resource, rs.stack[last] = rs.stack[last], resource
	rs.stack = rs.stack[:last]
	return resource, true
}

// AddResource is AddDisposableResource.
func (r *Realm) AddResource(resources, v Value, async bool) {
	resource := Resource{Value: v, Method: Undefined, Async: async}
	if v.IsNullish() {
		if async {
			resources.AsResources().Push(resource)
		}
		return
	}
	if !v.IsObject() {
		panic(r.TypeError("An object is expected with `using` declarations"))
	}
	if async {
		resource.Method = v.AsObject().Get(r, SymbolAsyncDispose.Key())
	}
	if resource.Method.IsNullish() {
		resource.Method, resource.Fallback = v.AsObject().Get(r, SymbolDispose.Key()), async
	}
	if !resource.Method.IsCallable() {
		panic(r.TypeError("%s is not a function", SymbolDispose))
	}
	resources.AsResources().Push(resource)
}

// DisposeResources disposes of resources that are all synchronous. It throws the resulting error, which includes
// thrown unless that is the hole.
func (r *Realm) DisposeResources(resources, thrown Value) {
	rs := resources.AsResources()
	for resource, ok := rs.Pop(); ok; resource, ok = rs.Pop() {
		thrown = r.Suppress(r.Try(func() { r.Call0(resource.Method, resource.Value) }), thrown)
	}
	if !thrown.IsHole() {
		panic(Throw(thrown))
	}
}

// DisposeResourcesAsync is DisposeResources for a scope with await using. It returns a promise that the caller must
// await at once, or the hole if no await is due, in which case it throws as DisposeResources does.
func (r *Realm) DisposeResourcesAsync(resources, thrown Value) Value {
	return r.library.DisposeAsync(r, resources, thrown)
}

// Suppress combines an error of a disposal with the one before it. Either may be the hole.
func (r *Realm) Suppress(latest, earlier Value) Value {
	if latest.IsHole() {
		return earlier
	}
	if earlier.IsHole() {
		return latest
	}
	combined := r.NewError(SuppressedErrorPrototype, "An error was suppressed during disposal")
	combined.Define(r, keyError, latest, NonEnumerable)
	combined.Define(r, keySuppressed, earlier, NonEnumerable)
	return combined.Value()
}
