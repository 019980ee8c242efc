package text

import (
	"strings"

	"github.com/jsc-go/jsc/jsrt"
)

// htmlMethods lists the methods of Annex B that wrap a string in an element.
var htmlMethods = [...]struct{ name, tag, attribute string }{
	{"anchor", "a", "name"},
	{"big", "big", ""},
	{"blink", "blink", ""},
	{"bold", "b", ""},
	{"fixed", "tt", ""},
	{"fontcolor", "font", "color"},
	{"fontsize", "font", "size"},
	{"italics", "i", ""},
	{"link", "a", "href"},
	{"small", "small", ""},
	{"strike", "strike", ""},
	{"sub", "sub", ""},
	{"sup", "sup", ""},
}

func defineHTMLMethods(r *jsrt.Realm, proto *jsrt.Object) {
	for _, method := range htmlMethods {
		createHTML := func(fn *jsrt.Function, _ int, this, value, _, _ jsrt.Value) jsrt.Value {
			s, opening := thisString(fn, this), "<"+method.tag
			if method.attribute != "" {
				opening += " " + method.attribute + `="` + strings.ReplaceAll(r.ToString(value).WTF8(), `"`, "&quot;") + `"`
			}
			return r.Concat(r.Concat(jsrt.NewString(opening+">"), s), jsrt.NewString("</"+method.tag+">")).Value()
		}
		f := r.NewFunction(method.name, min(1, len(method.attribute)), createHTML)
		proto.Define(r, jsrt.NewKey(method.name), f.Value(), jsrt.NonEnumerable)
	}
}
