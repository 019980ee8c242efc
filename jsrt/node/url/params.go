package url

import (
	"slices"
	"strings"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node/buffer"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/inspect"
)

type pair struct{ name, value string }

type searchParams struct {
	jsrt.Object
	pairs []pair
	owner *url // whose query this is, if any
}

type paramsIterator struct {
	jsrt.Object
	params  *searchParams
	next    int
	project func(*jsrt.Realm, pair) jsrt.Value
}

var (
	paramsClass   = jsrt.Class[searchParams]{ClassInfo: jsrt.ClassInfo{Name: "URLSearchParams"}}
	iteratorClass = jsrt.Class[paramsIterator]{ClassInfo: jsrt.ClassInfo{Name: "URLSearchParams Iterator"}}
)

func (c *classes) defineSearchParams(r *jsrt.Realm) {
	c.params, c.paramsPrototype = define.Class(r, "URLSearchParams", 0, nil, constructParams, nil)
	prototype := c.paramsPrototype
	r.DefineAccessors(prototype, jsrt.Enumerable|jsrt.Configurable, []jsrt.Accessor{{Name: "size", Get: paramsSize}})
	r.DefineMethods(prototype, jsrt.Plain, []jsrt.Method{
		{Name: "append", Length: 2, Code: paramsAppend},
		{Name: "delete", Length: 1, Code: paramsDelete},
		{Name: "get", Length: 1, Code: paramsGet},
		{Name: "getAll", Length: 1, Code: paramsGetAll},
		{Name: "has", Length: 1, Code: paramsHas},
		{Name: "set", Length: 2, Code: paramsSet},
		{Name: "sort", Code: paramsSort},
		{Name: "entries", Code: iterate(func(r *jsrt.Realm, p pair) jsrt.Value { return define.Strings(r, []string{p.name, p.value}) })},
		{Name: "forEach", Length: 1, Code: paramsForEach},
		{Name: "keys", Code: iterate(func(_ *jsrt.Realm, p pair) jsrt.Value { return jsrt.Str(p.name) })},
		{Name: "values", Code: iterate(func(_ *jsrt.Realm, p pair) jsrt.Value { return jsrt.Str(p.value) })},
		{Name: "toString", Code: paramsToString},
	})
	prototype.Define(r, jsrt.SymbolIterator.Key(), prototype.Get(r, jsrt.NewKey("entries")), jsrt.NonEnumerable)
	prototype.Define(r, inspect.CustomKey(r), r.NewFunction("inspect", 2, inspectParams).Value(), jsrt.NonEnumerable)
	prototype.Define(r, jsrt.SymbolToStringTag.Key(), jsrt.Str(paramsClass.Name), jsrt.Configurable)

	c.iteratorPrototype = r.NewObjectWithPrototype(r.Intrinsic(jsrt.IteratorPrototype))
	r.DefineMethods(c.iteratorPrototype, jsrt.Plain, []jsrt.Method{{Name: "next", Step: stepParams}})
	c.iteratorPrototype.Define(r, jsrt.SymbolToStringTag.Key(), jsrt.Str(iteratorClass.Name), jsrt.Configurable)
}

// parseForm parses application/x-www-form-urlencoded text, which may begin with a question mark.
func parseForm(r *jsrt.Realm, text string) (pairs []pair) {
	decode := func(text string) string {
		return buffer.UTF8.Decode(r, percentDecode(strings.ReplaceAll(text, "+", " "))).String()
	}
	for field := range strings.SplitSeq(strings.TrimPrefix(text, "?"), "&") {
		if name, value, _ := strings.Cut(field, "="); field != "" {
			pairs = append(pairs, pair{decode(name), decode(value)})
		}
	}
	return pairs
}

func (p *searchParams) String() string {
	fields := make([]string, len(p.pairs))
	for i, pair := range p.pairs {
		fields[i] = percentEncode(pair.name, formSet) + "=" + percentEncode(pair.value, formSet)
	}
	return strings.ReplaceAll(strings.Join(fields, "&"), "%20", "+")
}

func (p *searchParams) update(pairs []pair) jsrt.Value {
	if p.pairs = pairs; p.owner != nil {
		p.owner.query = unlessBare("?" + p.String())
	}
	return jsrt.Undefined
}

func newPair(r *jsrt.Realm, name, value jsrt.Value) pair {
	return pair{r.ToString(name).String(), r.ToString(value).String()}
}

func constructParams(fn *jsrt.Function, _ int, newTarget, init, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	p := paramsClass.New(r, r.PrototypeFromConstructor(newTarget, jsrt.ObjectPrototype))
	switch {
	case init.IsUndefined():
	case !init.IsObject():
		p.pairs = parseForm(r, r.ToString(init).String())
	case r.GetMethod(init, jsrt.SymbolIterator.Key()).IsUndefined():
		for _, key := range init.AsObject().OwnKeys(r) {
			if init.AsObject().HasEnumerable(r, key) {
				p.pairs = append(p.pairs, newPair(r, key.Value(), r.GetV(init, key)))
			}
		}
	default:
		for entry := range r.Each(init) {
			var tuple []jsrt.Value
			if entry.IsObject() {
				tuple = slices.Collect(r.Each(entry))
			}
			if len(tuple) != 2 {
				panic(errs.TypeError(r, "ERR_INVALID_TUPLE", "Each query pair must be an iterable [name, value] tuple"))
			}
			p.pairs = append(p.pairs, newPair(r, tuple[0], tuple[1]))
		}
	}
	return p.Value()
}

func thisParams(fn *jsrt.Function, this jsrt.Value) *searchParams {
	p := paramsClass.Of(this)
	if p == nil {
		panic(errs.TypeError(fn.Realm(), "ERR_INVALID_THIS", `Value of "this" must be of type URLSearchParams`))
	}
	return p
}

// matching returns a test for pairs with a name, and with a value unless that is undefined.
func matching(r *jsrt.Realm, name, value jsrt.Value) func(pair) bool {
	wanted := newPair(r, name, value)
	return func(p pair) bool { return p.name == wanted.name && (value.IsUndefined() || p.value == wanted.value) }
}

func paramsSize(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Int(len(thisParams(fn, this).pairs))
}

func paramsAppend(fn *jsrt.Function, _ int, this, name, value, _ jsrt.Value) jsrt.Value {
	p, added := thisParams(fn, this), newPair(fn.Realm(), name, value)
	return p.update(append(p.pairs, added))
}

func paramsDelete(fn *jsrt.Function, _ int, this, name, value, _ jsrt.Value) jsrt.Value {
	p, matches := thisParams(fn, this), matching(fn.Realm(), name, value)
	return p.update(slices.DeleteFunc(p.pairs, matches))
}

func paramsGet(fn *jsrt.Function, _ int, this, name, _, _ jsrt.Value) jsrt.Value {
	p, matches := thisParams(fn, this), matching(fn.Realm(), name, jsrt.Undefined)
	if i := slices.IndexFunc(p.pairs, matches); i >= 0 {
		return jsrt.Str(p.pairs[i].value)
	}
	return jsrt.Null
}

func paramsGetAll(fn *jsrt.Function, _ int, this, name, _, _ jsrt.Value) jsrt.Value {
	p, matches := thisParams(fn, this), matching(fn.Realm(), name, jsrt.Undefined)
	var values []string
	for _, pair := range p.pairs {
		if matches(pair) {
			values = append(values, pair.value)
		}
	}
	return define.Strings(fn.Realm(), values)
}

func paramsHas(fn *jsrt.Function, _ int, this, name, value, _ jsrt.Value) jsrt.Value {
	p, matches := thisParams(fn, this), matching(fn.Realm(), name, value)
	return jsrt.Bool(slices.ContainsFunc(p.pairs, matches))
}

func paramsSet(fn *jsrt.Function, _ int, this, name, value, _ jsrt.Value) jsrt.Value {
	p, set := thisParams(fn, this), newPair(fn.Realm(), name, value)
	matches := func(p pair) bool { return p.name == set.name }
	first := slices.IndexFunc(p.pairs, matches)
	if first < 0 {
		first = len(p.pairs)
	}
	return p.update(slices.Insert(slices.DeleteFunc(p.pairs, matches), first, set))
}

func paramsSort(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	p := thisParams(fn, this)
	slices.SortStableFunc(p.pairs, func(a, b pair) int { return jsrt.NewString(a.name).Compare(jsrt.NewString(b.name)) })
	return p.update(p.pairs)
}

func paramsForEach(fn *jsrt.Function, _ int, this, callback, receiver, _ jsrt.Value) jsrt.Value {
	r, p := fn.Realm(), thisParams(fn, this)
	errs.Function(r, "callback", callback)
	for i := 0; i < len(p.pairs); i++ { //nolint:intrange // the callback may change the length
		r.Call3(callback, receiver, jsrt.Str(p.pairs[i].value), jsrt.Str(p.pairs[i].name), this)
	}
	return jsrt.Undefined
}

func paramsToString(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Str(thisParams(fn, this).String())
}

func iterate(project func(*jsrt.Realm, pair) jsrt.Value) jsrt.Code {
	return func(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
		it := iteratorClass.New(fn.Realm(), classesOf(fn.Realm()).iteratorPrototype)
		it.params, it.project = thisParams(fn, this), project
		return it.Value()
	}
}

func stepParams(r *jsrt.Realm, this jsrt.Value) jsrt.Value {
	it := iteratorClass.This(r, this, "URLSearchParams Iterator.prototype.next")
	if it.next >= len(it.params.pairs) {
		return jsrt.Hole
	}
	it.next++
	return it.project(r, it.params.pairs[it.next-1])
}

func inspectParams(fn *jsrt.Function, _ int, this, depth, given, _ jsrt.Value) jsrt.Value {
	r, options := fn.Realm(), inspect.Current(fn.Realm())
	if r.ToNumber(depth) < 0 {
		return jsrt.Str("[Object]")
	}
	options.Assign(r, given)
	show := func(text string) string { return inspect.Value(r, jsrt.Str(text), options).WTF8() }
	var entries []string
	for _, pair := range thisParams(fn, this).pairs {
		entries = append(entries, show(pair.name)+" => "+show(pair.value))
	}
	switch line := strings.Join(entries, ", "); {
	case line == "":
		return jsrt.Str("URLSearchParams {}")
	case inspect.Width(line) <= options.BreakLength:
		return jsrt.Str("URLSearchParams { " + line + " }")
	}
	return jsrt.Str("URLSearchParams {\n  " + strings.Join(entries, ",\n  ") + " }")
}
