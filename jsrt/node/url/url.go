// Package url implements the modules url and querystring.
package url

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/jsc-go/jsc/internal/resolve"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/inspect"
	"github.com/jsc-go/jsc/jsrt/node/process"
)

type url struct {
	jsrt.Object
	address
	params *searchParams // nil until the program asks
}

var urlClass = jsrt.Class[url]{ClassInfo: jsrt.ClassInfo{Name: "URL"}}

// classes holds a realm's constructors and prototypes.
type classes struct{ url, urlPrototype, params, paramsPrototype, iteratorPrototype *jsrt.Object }

func classesOf(r *jsrt.Realm) *classes {
	return jsrt.Local(r, func(r *jsrt.Realm) *classes {
		c := new(classes)
		c.defineURL(r)
		c.defineSearchParams(r)
		return c
	})
}

// Load returns the exports of url.
func Load(env *node.Env) jsrt.Value {
	r := env.Realm
	exports := define.Object(r, []jsrt.Method{
		{Name: "pathToFileURL", Length: 1, Code: pathToFileURL},
		{Name: "fileURLToPath", Length: 1, Code: fileURLToPath},
	})
	defineLegacy(r, exports)
	define.Value(r, exports, "URL", classesOf(r).url.Value())
	define.Value(r, exports, "URLSearchParams", classesOf(r).params.Value())
	return exports.Value()
}

// A part is an accessor of URL. Its setter changes a copy, which is dropped if it fails.
type part struct {
	name string
	get  func(*address) string
	set  func(*address, string) error
}

var parts = [...]part{
	{"href", (*address).href, nil},
	{"origin", (*address).origin, nil},
	{"protocol", func(a *address) string { return a.scheme + ":" }, (*address).setProtocol},
	{"username", func(a *address) string { return a.username }, func(a *address, text string) error {
		a.username = percentEncode(text, userinfoSet)
		return a.requireAuthority()
	}},
	{"password", func(a *address) string { return a.password }, func(a *address, text string) error {
		a.password = percentEncode(text, userinfoSet)
		return a.requireAuthority()
	}},
	{"host", (*address).hostAndPort, (*address).setHost},
	{"hostname", func(a *address) string { return a.host }, func(a *address, text string) error {
		if _, _, hasPort := a.cutPort(text); hasPort {
			return errInvalid
		}
		return a.setHost(text)
	}},
	{"port", func(a *address) string { return a.port }, func(a *address, text string) error {
		if a.port = ""; text == "" {
			return nil
		}
		return errors.Join(a.requireAuthority(), a.setPort(leadingDigits(withoutNewlines(text))))
	}},
	{"pathname", (*address).pathname, (*address).setPathname},
	{"search", func(a *address) string { return unlessBare(a.query) }, func(a *address, text string) error {
		a.setQuery(withMark("?", text))
		return nil
	}},
	{"hash", func(a *address) string { return unlessBare(a.fragment) }, func(a *address, text string) error {
		a.fragment = percentEncode(withMark("#", text), fragmentSet)
		return nil
	}},
}

func unlessBare(text string) string {
	if len(text) == 1 {
		return ""
	}
	return text
}

func withMark(mark, text string) string {
	if text == "" {
		return ""
	}
	return mark + withoutNewlines(strings.TrimPrefix(text, mark))
}

func leadingDigits(text string) string {
	return text[:len(text)-len(strings.TrimLeft(text, "0123456789"))]
}

func (a *address) requireAuthority() error {
	if a.host == "" || a.scheme == "file" {
		return errInvalid
	}
	return nil
}

func (a *address) setProtocol(text string) error {
	scheme, _ := cutScheme(withoutNewlines(text) + ":")
	usual, special := defaultPort(scheme)
	if scheme == "" || special != a.isSpecial() || scheme == "file" && a.username+a.password+a.port != "" || special && a.host == "" {
		return errInvalid
	}
	if a.scheme = scheme; a.port == usual {
		a.port = ""
	}
	return nil
}

func (a *address) setHost(text string) error {
	authority, _ := cutBefore(withoutNewlines(text), a.slashes()+"?#")
	host, port, hasPort := a.cutPort(authority)
	if a.opaque || host == "" && (hasPort || a.username+a.password+a.port != "") {
		return errInvalid
	}
	_ = a.setPort(leadingDigits(port)) // a bad port leaves the old one
	return a.setHostAndPort(host)
}

func (a *address) setPathname(text string) error {
	if a.opaque {
		return errInvalid
	}
	a.path, text = nil, withoutNewlines(text)
	if strings.IndexAny(text, a.slashes()) == 0 {
		a.appendPath(text[1:])
	} else if text != "" || a.isSpecial() || !a.hasHost {
		a.appendPath(text)
	}
	return nil
}

func (c *classes) defineURL(r *jsrt.Realm) {
	c.url, c.urlPrototype = define.Class(r, "URL", 1, nil, constructURL, nil)
	r.DefineMethods(c.url, jsrt.Plain, []jsrt.Method{
		{Name: "canParse", Length: 1, Code: canParse},
		{Name: "parse", Length: 1, Code: parseOrNull},
	})
	r.DefineMethods(c.urlPrototype, jsrt.Plain, []jsrt.Method{{Name: "toString", Code: urlToString}, {Name: "toJSON", Code: urlToString}})
	accessors := []jsrt.Accessor{{Name: "searchParams", Get: getSearchParams}}
	for _, part := range &parts {
		accessors = append(accessors, part.accessor())
	}
	r.DefineAccessors(c.urlPrototype, jsrt.Enumerable|jsrt.Configurable, accessors)
	c.urlPrototype.Define(r, inspect.CustomKey(r), r.NewFunction("inspect", 2, inspectURL).Value(), jsrt.NonEnumerable)
	c.urlPrototype.Define(r, jsrt.SymbolToStringTag.Key(), jsrt.Str("URL"), jsrt.Configurable)
}

func (p part) accessor() jsrt.Accessor {
	accessor := jsrt.Accessor{Name: p.name, Get: func(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
		return jsrt.Str(p.get(&urlClass.This(fn.Realm(), this, p.name).address))
	}}
	if p.name == "origin" {
		return accessor
	}
	accessor.Set = func(fn *jsrt.Function, _ int, this, v, _, _ jsrt.Value) jsrt.Value {
		r := fn.Realm()
		u, text := urlClass.This(r, this, p.name), r.ToString(v).String()
		changed := u.address
		if p.set == nil {
			changed = *mustParse(r, jsrt.Str(text), jsrt.Undefined)
		} else if !succeeded(r, p.set(&changed, text)) {
			return jsrt.Undefined
		}
		if u.params != nil && changed.query != u.query {
			u.params.pairs = parseForm(r, changed.query)
		}
		u.address = changed
		return jsrt.Undefined
	}
	return accessor
}

func succeeded(r *jsrt.Realm, err error) bool {
	if errors.Is(err, errInternational) {
		panic(errs.Unsupported(r, "A URL with an international domain name"))
	}
	return err == nil
}

// tryParse returns nil for an invalid URL.
func tryParse(r *jsrt.Realm, input, baseInput jsrt.Value) *address {
	text := r.ToString(input).String()
	var base *address
	if !baseInput.IsUndefined() {
		if base = tryParse(r, baseInput, jsrt.Undefined); base == nil {
			return nil
		}
	}
	if a, err := parse(text, base); succeeded(r, err) {
		return a
	}
	return nil
}

func mustParse(r *jsrt.Realm, input, base jsrt.Value) *address {
	a := tryParse(r, input, base)
	if a == nil {
		o := errs.Plain(r, jsrt.TypeErrorPrototype, "ERR_INVALID_URL", "Invalid URL")
		if define.Value(r, o, "input", r.ToString(input).Value()); !base.IsUndefined() {
			define.Value(r, o, "base", r.ToString(base).Value())
		}
		panic(jsrt.Throw(o.Value()))
	}
	return a
}

func newURL(r *jsrt.Realm, prototype *jsrt.Object, a *address) jsrt.Value {
	u := urlClass.New(r, prototype)
	u.address = *a
	return u.Value()
}

func constructURL(fn *jsrt.Function, argc int, newTarget, input, base, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if argc == 0 {
		panic(errs.TypeError(r, "ERR_MISSING_ARGS", `The "url" argument must be specified`))
	}
	return newURL(r, r.PrototypeFromConstructor(newTarget, jsrt.ObjectPrototype), mustParse(r, input, base))
}

func canParse(fn *jsrt.Function, _ int, _, input, base, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(tryParse(fn.Realm(), input, base) != nil)
}

func parseOrNull(fn *jsrt.Function, _ int, _, input, base, _ jsrt.Value) jsrt.Value {
	if a := tryParse(fn.Realm(), input, base); a != nil {
		return newURL(fn.Realm(), classesOf(fn.Realm()).urlPrototype, a)
	}
	return jsrt.Null
}

func urlToString(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Str(urlClass.This(fn.Realm(), this, "URL.prototype.toString").href())
}

func getSearchParams(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	u := urlClass.This(r, this, "searchParams")
	if u.params == nil {
		u.params = paramsClass.New(r, classesOf(r).paramsPrototype)
		u.params.owner, u.params.pairs = u, parseForm(r, u.query)
	}
	return u.params.Value()
}

func inspectURL(fn *jsrt.Function, _ int, this, depth, given, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if urlClass.Of(this) == nil || r.ToNumber(depth) < 0 {
		return this
	}
	shown, options := r.NewObject(), inspect.Current(r)
	for _, part := range &parts {
		if part.name == "hash" {
			define.Value(r, shown, "searchParams", define.Option(r, this, "searchParams"))
		}
		define.Value(r, shown, part.name, define.Option(r, this, part.name))
	}
	options.Assign(r, given)
	class := jsrt.Describe(define.Option(r, r.GetV(this, jsrt.KeyConstructor), "name"))
	return jsrt.Str(class + " " + inspect.Value(r, shown.Value(), options).WTF8())
}

func pathToFileURL(fn *jsrt.Function, _ int, _, v, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	given := errs.String(r, "path", v).String()
	path := filepath.Clean(given)
	if !filepath.IsAbs(path) {
		path = filepath.Join(process.Cwd(r), path)
	}
	href := resolve.FileURL(path)
	if given != "" && os.IsPathSeparator(given[len(given)-1]) {
		href = strings.TrimSuffix(href, "/") + "/"
	}
	return newURL(r, classesOf(r).urlPrototype, mustParse(r, jsrt.Str(href), jsrt.Undefined))
}

// FilePath is url.fileURLToPath.
func FilePath(r *jsrt.Realm, v jsrt.Value) string {
	if !v.IsString() && !define.Option(r, v, "href").Truthy() {
		panic(errs.InvalidArgType(r, "path", "of type string or an instance of URL", v))
	}
	path, err := resolve.FilePath(mustParse(r, v, jsrt.Undefined).href())
	if err != nil {
		panic(node.Of(r).Exception(err))
	}
	return path
}

func fileURLToPath(fn *jsrt.Function, _ int, _, v, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Str(FilePath(fn.Realm(), v))
}
