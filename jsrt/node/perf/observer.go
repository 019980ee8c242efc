package perf

import (
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

type observer struct {
	jsrt.Object
	callback jsrt.Value
	kinds    []string
	pending  []*entry
}

var observerClass = jsrt.Class[observer]{ClassInfo: jsrt.ClassInfo{Name: "PerformanceObserver"}}

func constructObserver(fn *jsrt.Function, _ int, newTarget, callback, _, _ jsrt.Value) jsrt.Value {
	o := define.Instance(fn.Realm(), &observerClass, newTarget)
	o.callback = errs.Function(fn.Realm(), "callback", callback)
	return o.Value()
}

func (t *timeline) defineObserver(prototype *jsrt.Object) {
	r := t.env.Realm
	define.Value(r, prototype.Get(r, jsrt.KeyConstructor).AsObject(), "supportedEntryTypes", define.Strings(r, []string{"mark", "measure"}))
	r.DefineMethods(prototype, jsrt.Plain, []jsrt.Method{
		define.Method(&observerClass, "observe", 0, t.observe),
		define.Method(&observerClass, "disconnect", 0, func(o *observer, _ *jsrt.Realm, _ define.Args) jsrt.Value {
			o.kinds, o.pending = nil, nil
			t.observers = slices.DeleteFunc(t.observers, func(other *observer) bool { return other == o })
			return jsrt.Undefined
		}),
		define.Method(&observerClass, "takeRecords", 0, func(o *observer, r *jsrt.Realm, _ define.Args) jsrt.Value {
			return list(r, o.take(), func(*entry) bool { return true })
		}),
	})
}

func (o *observer) take() (entries []*entry) {
	entries, o.pending = o.pending, nil
	return entries
}

func (t *timeline) observe(o *observer, r *jsrt.Realm, args define.Args) jsrt.Value {
	single, several := define.Option(r, args.At(0), "type"), define.Option(r, args.At(0), "entryTypes")
	kinds := []jsrt.Value{single}
	if !several.IsUndefined() {
		o.kinds, kinds = nil, r.ListFromArrayLike(several)
	} else if single.IsUndefined() {
		errs.Require(r, 0, "options.entryTypes", "options.type")
	}
	for _, v := range kinds {
		kind := r.ToString(v).String()
		if kind != "mark" && kind != "measure" {
			panic(errs.Unsupported(r, `Observing entries of type "`+kind+`"`))
		}
		o.kinds = append(o.kinds, kind)
	}
	if !slices.Contains(t.observers, o) {
		t.observers = append(t.observers, o)
	}
	if define.Option(r, args.At(0), "buffered").Truthy() {
		for _, e := range t.performance.entries {
			t.deliver(o, e)
		}
	}
	return jsrt.Undefined
}

// deliver adds an entry to those that an observer gets in an immediate, if it watches that type.
func (t *timeline) deliver(o *observer, e *entry) {
	if !slices.Contains(o.kinds, e.kind) {
		return
	}
	if o.pending = append(o.pending, e); len(o.pending) > 1 {
		return
	}
	t.env.SetImmediate(&node.Task{Run: func() {
		observed := listClass.New(t.env.Realm, t.observedEntryList)
		if observed.entries = o.take(); len(observed.entries) > 0 {
			t.env.Realm.Call2(o.callback, o.Value(), observed.Value(), o.Value())
		}
	}})
}
