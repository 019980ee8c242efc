// Package json implements the JSON object (ECMA-262, 25.5), with access to source text and raw values.
package json

import "github.com/jsc-go/jsc/jsrt"

// Definitions describes the JSON object.
var Definitions = []jsrt.Definition{{
	ID: jsrt.JSONObject, Name: "JSON", Global: true, Tag: "JSON",
	Methods: []jsrt.Method{
		{Name: "parse", Length: 2, Code: jsonParse},
		{Name: "stringify", Length: 3, Code: jsonStringify},
		{Name: "rawJSON", Length: 1, Code: jsonRawJSON},
		{Name: "isRawJSON", Length: 1, Code: jsonIsRawJSON},
	},
}}

var (
	keyRawJSON = jsrt.StaticKey("rawJSON")
	keySource  = jsrt.StaticKey("source")
	keyToJSON  = jsrt.StaticKey("toJSON")
)

// state is what a realm keeps from one call to the next.
type state struct {
	layouts      layouts
	shortStrings [shortStringCount]*jsrt.String
	stacks       stacks
	buffer       []byte
	ancestors    []ancestor
	toJSON       jsrt.Cache
	contextShape *jsrt.Shape
}

func stateOf(r *jsrt.Realm) *state { return jsrt.State(r, jsrt.JSONObject, newState) }

func newState(r *jsrt.Realm) *state {
	return &state{contextShape: r.ShapeOf(r.Intrinsic(jsrt.ObjectPrototype), keySource)}
}

// Parse is JSON.parse without a reviver.
func Parse(r *jsrt.Realm, text *jsrt.String) jsrt.Value { return parse(r, text, false).value }

// Stringify is JSON.stringify. It returns a string or undefined.
func Stringify(r *jsrt.Realm, value, replacer, space jsrt.Value) jsrt.Value {
	s := serializer{r: r, state: stateOf(r)}
	s.setReplacer(replacer)
	s.setGap(space)
	return s.serialize(value)
}

func jsonParse(fn *jsrt.Function, _ int, _, text, reviver, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	source := r.ToString(text)
	if !reviver.IsCallable() {
		return Parse(r, source)
	}
	root := parse(r, source, true)
	revival := revival{r, reviver, source}
	return revival.internalize(wrap(r, root.value), jsrt.Empty.Key(), &root)
}

func jsonStringify(fn *jsrt.Function, _ int, _, value, replacer, space jsrt.Value) jsrt.Value {
	return Stringify(fn.Realm(), value, replacer, space)
}

// wrap returns the holder that a reviver or a replacer sees for the outermost value.
func wrap(r *jsrt.Realm, v jsrt.Value) *jsrt.Object {
	holder := r.NewObject()
	holder.Define(r, jsrt.Empty.Key(), v, jsrt.Plain)
	return holder
}

// enumerableKeys is EnumerableOwnProperties for keys.
func enumerableKeys(r *jsrt.Realm, o *jsrt.Object) []jsrt.Key {
	var keys []jsrt.Key
	for _, key := range o.OwnKeys(r) {
		if !key.IsSymbol() && o.HasEnumerable(r, key) {
			keys = append(keys, key)
		}
	}
	return keys
}

// A rawValue is an object that serializes as the text that it holds.
type rawValue struct {
	jsrt.Object
	text *jsrt.String
}

var rawClass = jsrt.Class[rawValue]{ClassInfo: jsrt.ClassInfo{Name: "Object"}}

func jsonRawJSON(fn *jsrt.Function, _ int, _, value, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	text := r.ToString(value)
	if text.Len() > 0 && (text.At(0) == '{' || text.At(0) == '[' || isSpace(text.At(0))) {
		panic(unexpectedToken(r, text, 0))
	}
	if text.Len() == 0 || isSpace(text.At(text.Len()-1)) {
		panic(r.SyntaxError("Invalid value for JSON.rawJSON"))
	}
	Parse(r, text)
	raw := rawClass.New(r, nil)
	raw.text = text
	raw.Define(r, keyRawJSON, text.Value(), jsrt.Plain)
	raw.SetIntegrityLevel(r, jsrt.Frozen)
	return raw.Value()
}

func jsonIsRawJSON(_ *jsrt.Function, _ int, _, value, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(rawClass.Of(value) != nil)
}
