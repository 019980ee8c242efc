package collection

import (
	"runtime"
	"testing"
	"time"
	"weak"

	"github.com/jsc-go/jsc/jsrt"
)

func newRealm() *jsrt.Realm {
	return jsrt.NewAgent().NewRealm(&jsrt.Library{Families: [][]jsrt.Definition{Definitions}})
}

func construct(r *jsrt.Realm, id jsrt.Intrinsic, args ...jsrt.Value) jsrt.Value {
	return r.Construct(r.Intrinsic(id).Value(), args...)
}

// collectUntil runs the collector and the agent's jobs until done. Go gives cleanups no deadline, so it is patient.
func collectUntil(t *testing.T, r *jsrt.Realm, done func() bool) {
	t.Helper()
	for range 2000 {
		r.RunJobs()
		runtime.GC()
		if done() {
			return
		}
		time.Sleep(time.Millisecond)
	}
	t.Fatal("the memory is still held")
}

func TestEntryDiesWithKeyThatItsValueRefersTo(t *testing.T) {
	r := newRealm()
	m := construct(r, jsrt.WeakMapConstructor)
	for _, newKey := range []func() jsrt.Value{r.EmptyObject, func() jsrt.Value { return r.NewSymbol(nil).Value() }} {
		key := newKey()
		r.Invoke(m, keySet, key, r.NewArray(key).Value())
		probe := weak.Make(cellOf(key))
		collectUntil(t, r, func() bool { return probe.Value() == nil })
	}
	runtime.KeepAlive(m)
}

func TestEntryDiesWithItsMap(t *testing.T) {
	r := newRealm()
	key, survivor, value := r.EmptyObject(), construct(r, jsrt.WeakMapConstructor), r.EmptyObject()
	r.Invoke(construct(r, jsrt.WeakMapConstructor), keySet, key, value)
	r.Invoke(survivor, keySet, key, key)
	probe := weak.Make(cellOf(value))
	collectUntil(t, r, func() bool { return probe.Value() == nil })
	if r.Invoke(survivor, jsrt.NewKey("get"), key) != key {
		t.Fatal("the other map lost its entry")
	}
}

func TestWeakRefHoldsUntilTheJobEnds(t *testing.T) {
	r := newRealm()
	ref := WeakRefClass.Of(construct(r, jsrt.WeakRefConstructor, r.EmptyObject()))
	runtime.GC()
	if !ref.Deref(r).IsObject() {
		t.Fatal("the target died within its job")
	}
	collectUntil(t, r, func() bool { return ref.Deref(r).IsUndefined() })
}

func TestFinalization(t *testing.T) {
	r := newRealm()
	var sum float64
	add := r.NewFunction("add", 1, func(_ *jsrt.Function, _ int, _, held, _, _ jsrt.Value) jsrt.Value {
		sum += held.Float()
		return jsrt.Undefined
	})
	g, token := construct(r, jsrt.FinalizationRegistryConstructor, add.Value()), r.EmptyObject()
	register := jsrt.NewKey("register")
	r.Invoke(g, register, r.EmptyObject(), jsrt.Int(100), token)
	r.Invoke(g, jsrt.NewKey("unregister"), token)
	r.Invoke(g, register, r.EmptyObject(), jsrt.Int(1))
	r.Invoke(g, register, r.EmptyObject(), jsrt.Int(2), token)
	r.Invoke(g, register, jsrt.SymbolIterator.Value(), jsrt.Int(200))
	collectUntil(t, r, func() bool { return sum >= 3 })
	if left := len(registryClass.Of(g).groups); sum != 3 || left != 1 {
		t.Fatalf("the held values add up to %v with %d groups left, want 3 and 1", sum, left)
	}
}

func TestWeakObjectsDoNotHoldTheirRealm(t *testing.T) {
	r := newRealm()
	m := construct(r, jsrt.WeakMapConstructor)
	g := construct(r, jsrt.FinalizationRegistryConstructor, r.Intrinsic(jsrt.MapConstructor).Value())
	r.Global().Define(r, keyValues, r.NewArray(m, g, construct(r, jsrt.WeakRefConstructor, m)).Value(), jsrt.Plain)
	r.Invoke(m, keySet, g, m)
	r.Invoke(g, jsrt.NewKey("register"), m, g)
	probe := weak.Make(r)
	collectUntil(t, newRealm(), func() bool { return probe.Value() == nil })
}
