// Package perf implements perf_hooks: the clock of performance, its marks and measures, and their observers.
package perf

import (
	"cmp"
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/absent"
	"github.com/jsc-go/jsc/jsrt/node/clone"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/web"
)

type entry struct {
	jsrt.Object
	name, kind      string
	start, duration float64
	detail          jsrt.Value
}

var entryClass = jsrt.Class[entry]{ClassInfo: jsrt.ClassInfo{Name: "PerformanceEntry"}}

// An entryList is performance itself, or the entries that an observer is given.
type entryList struct {
	jsrt.Object
	entries []*entry
}

var listClass = jsrt.Class[entryList]{ClassInfo: jsrt.ClassInfo{Name: "Performance"}}

// A timeline is the state of the module.
type timeline struct {
	env                              *node.Env
	performance                      *entryList
	markTimes                        map[string]float64
	observers                        []*observer
	mark, measure, observedEntryList *jsrt.Object // prototypes
}

// Load returns the exports of perf_hooks.
func Load(env *node.Env) jsrt.Value {
	r, t := env.Realm, &timeline{env: env, markTimes: map[string]float64{}}
	exports := r.NewObject()
	class := func(name string, construct jsrt.Code, parent *jsrt.Object) *jsrt.Object {
		constructor, prototype := define.Modern(r, name, 0, construct, parent)
		define.Tag(r, prototype, name)
		define.Value(r, exports, name, constructor.Value())
		return prototype
	}
	base := class("PerformanceEntry", nil, nil)
	defineEntry(r, base)
	t.mark, t.measure = class("PerformanceMark", nil, base), class("PerformanceMeasure", nil, base)
	t.observedEntryList = class("PerformanceObserverEntryList", nil, nil)
	defineQueries(r, t.observedEntryList)
	t.defineObserver(class("PerformanceObserver", constructObserver, nil))

	prototype := class("Performance", nil, nil)
	defineQueries(r, prototype)
	r.DefineMethods(prototype, jsrt.Plain, []jsrt.Method{
		{Name: "now", Code: func(*jsrt.Function, int, jsrt.Value, jsrt.Value, jsrt.Value, jsrt.Value) jsrt.Value {
			return jsrt.Number(env.Elapsed())
		}},
		{Name: "mark", Length: 1, Code: t.addMark},
		{Name: "measure", Length: 1, Code: t.addMeasure},
		{Name: "clearMarks", Code: t.clearer("mark")},
		{Name: "clearMeasures", Code: t.clearer("measure")},
	})
	prototype.Define(r, jsrt.NewKey("timeOrigin"), jsrt.Number(float64(env.Started.UnixMicro())/1000), jsrt.Enumerable|jsrt.Configurable)
	absent.Methods(r, prototype, "performance", "timerify", "eventLoopUtilization", "toJSON")
	t.performance = listClass.New(r, prototype)
	define.Value(r, exports, "performance", t.performance.Value())
	return exports.Value()
}

func defineEntry(r *jsrt.Realm, prototype *jsrt.Object) {
	names := []string{"name", "entryType", "startTime", "duration", "detail"}
	values := func(e *entry) []jsrt.Value {
		return []jsrt.Value{jsrt.Str(e.name), jsrt.Str(e.kind), jsrt.Number(e.start), jsrt.Number(e.duration), e.detail}
	}
	var accessors []jsrt.Accessor
	for i, name := range names {
		accessors = append(accessors, define.Getter(&entryClass, name, func(e *entry) jsrt.Value { return values(e)[i] }))
	}
	r.DefineAccessors(prototype, jsrt.Enumerable|jsrt.Configurable, accessors)
	r.DefineMethods(prototype, jsrt.Plain, []jsrt.Method{
		define.Method(&entryClass, "toJSON", 0, func(e *entry, r *jsrt.Realm, _ define.Args) jsrt.Value {
			o := r.NewObject()
			for i, v := range values(e) {
				define.Value(r, o, names[i], v)
			}
			return o.Value()
		}),
	})
	web.ShowAs(r, prototype, names...)
}

func defineQueries(r *jsrt.Realm, prototype *jsrt.Object) {
	r.DefineMethods(prototype, jsrt.Plain, []jsrt.Method{
		define.Method(&listClass, "getEntries", 0, func(l *entryList, r *jsrt.Realm, _ define.Args) jsrt.Value {
			return list(r, l.entries, selector(r, jsrt.Undefined, jsrt.Undefined))
		}),
		define.Method(&listClass, "getEntriesByName", 1, func(l *entryList, r *jsrt.Realm, args define.Args) jsrt.Value {
			errs.Require(r, len(args), "name")
			return list(r, l.entries, selector(r, args[0], args.At(1)))
		}),
		define.Method(&listClass, "getEntriesByType", 1, func(l *entryList, r *jsrt.Realm, args define.Args) jsrt.Value {
			errs.Require(r, len(args), "type")
			return list(r, l.entries, selector(r, jsrt.Undefined, args[0]))
		}),
	})
}

// selector returns a test for the entries of a name and a type. Undefined stands for any.
func selector(r *jsrt.Realm, name, kind jsrt.Value) func(*entry) bool {
	wantedName, wantedKind := r.ToString(name).WTF8(), r.ToString(kind).WTF8()
	return func(e *entry) bool {
		return (name.IsUndefined() || e.name == wantedName) && (kind.IsUndefined() || e.kind == wantedKind)
	}
}

// list returns an array of some entries, in the order of their starts.
func list(r *jsrt.Realm, entries []*entry, wanted func(*entry) bool) jsrt.Value {
	entries = slices.DeleteFunc(slices.Clone(entries), func(e *entry) bool { return !wanted(e) })
	slices.SortStableFunc(entries, func(a, b *entry) int { return cmp.Compare(a.start, b.start) })
	array := r.NewArray()
	for _, e := range entries {
		array.Append(r, e.Value())
	}
	return array.Value()
}

func (t *timeline) clearer(kind string) jsrt.Code {
	return func(fn *jsrt.Function, _ int, _, name, _, _ jsrt.Value) jsrt.Value {
		selected := selector(fn.Realm(), name, jsrt.Str(kind))
		t.performance.entries = slices.DeleteFunc(t.performance.entries, func(e *entry) bool {
			if kind == "mark" && selected(e) {
				delete(t.markTimes, e.name)
			}
			return selected(e)
		})
		return jsrt.Undefined
	}
}

func (t *timeline) record(prototype *jsrt.Object, kind string, name, options jsrt.Value, start, duration float64) *entry {
	r := t.env.Realm
	e := entryClass.New(r, prototype)
	e.name, e.kind, e.start, e.duration, e.detail = r.ToString(name).WTF8(), kind, start, duration, jsrt.Null
	if detail := define.Option(r, options, "detail"); !detail.IsUndefined() {
		e.detail = clone.Value(r, detail)
	}
	t.performance.entries = append(t.performance.entries, e)
	for _, o := range t.observers {
		t.deliver(o, e)
	}
	return e
}

// timeOf returns a timestamp, or the time of the mark that v names, or the fallback for undefined.
func (t *timeline) timeOf(v jsrt.Value, fallback float64) float64 {
	r := t.env.Realm
	switch {
	case v.IsUndefined():
		return fallback
	case v.IsNumber() && v.Float() < 0:
		panic(errs.TypeError(r, "ERR_PERFORMANCE_INVALID_TIMESTAMP", "%s is not a valid timestamp", jsrt.Describe(v)))
	case v.IsNumber():
		return v.Float()
	}
	name := r.ToString(v).WTF8()
	at, ok := t.markTimes[name]
	if !ok {
		panic(jsrt.Throw(web.NewException(r, "SyntaxError", `The "`+name+`" performance mark has not been set`)))
	}
	return at
}

func (t *timeline) addMark(fn *jsrt.Function, argc int, _, name, options, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	errs.Require(r, argc, "name")
	start := define.Option(r, options, "startTime")
	if !start.IsUndefined() {
		errs.Number(r, "startTime", start)
	}
	e := t.record(t.mark, "mark", name, options, t.timeOf(start, t.env.Elapsed()), 0)
	t.markTimes[e.name] = e.start
	return e.Value()
}

func (t *timeline) addMeasure(fn *jsrt.Function, argc int, _, name, options, to jsrt.Value) jsrt.Value {
	r, from := fn.Realm(), options
	errs.Require(r, argc, "name")
	errs.String(r, "name", name)
	if !options.IsString() {
		from = define.Option(r, options, "start")
	}
	if to.IsUndefined() {
		to = define.Option(r, options, "end")
	}
	start, end := t.timeOf(from, 0), t.timeOf(to, t.env.Elapsed())
	switch duration := define.Option(r, options, "duration"); {
	case duration.IsUndefined() || from.IsUndefined() && to.IsUndefined():
	case from.IsUndefined():
		start = end - t.timeOf(duration, 0)
	case to.IsUndefined():
		end = start + t.timeOf(duration, 0)
	default:
		panic(errs.TypeError(r, "ERR_PERFORMANCE_MEASURE_INVALID_OPTIONS",
			"Must not have options.start, options.end, and options.duration specified"))
	}
	return t.record(t.measure, "measure", name, options, start, end-start).Value()
}
