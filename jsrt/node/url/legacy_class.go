package url

import (
	"strings"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// defineLegacy adds Url and the functions of the older API to the exports of url.
func defineLegacy(r *jsrt.Realm, exports *jsrt.Object) {
	initialise := func(_ *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
		for name := range strings.FieldsSeq("protocol slashes auth host port hostname hash search query pathname path href") {
			r.SetV(this, jsrt.NewKey(name), jsrt.Null, true)
		}
		return jsrt.Undefined
	}
	class, prototype := define.Class(r, "Url", 0, initialise, define.Ordinary(initialise), nil)
	r.DefineMethods(prototype, jsrt.Plain, []jsrt.Method{
		{Name: "parse", Length: 3, Code: func(_ *jsrt.Function, _ int, this, text, parsesQuery, slashesDenoteHost jsrt.Value) jsrt.Value {
			return parseLegacy(r, text, slashesDenoteHost.Truthy()).store(r, this, parsesQuery.Truthy())
		}},
		{Name: "format", Code: func(_ *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value { return formatObject(r, this) }},
		{Name: "resolve", Length: 1, Code: func(fn *jsrt.Function, argc int, this, to, _, c jsrt.Value) jsrt.Value {
			return resolveLegacy(fn, argc, this, formatObject(r, this), to, c)
		}},
	})
	define.Value(r, exports, "Url", class.Value())
	r.DefineMethods(exports, jsrt.Plain, []jsrt.Method{
		{Name: "parse", Length: 3, Code: func(_ *jsrt.Function, _ int, _, text, parsesQuery, slashesDenoteHost jsrt.Value) jsrt.Value {
			if text.IsObject() && text.AsObject().Inherits(r, prototype) {
				return text
			}
			return parseLegacy(r, text, slashesDenoteHost.Truthy()).store(r, r.Construct(class.Value()), parsesQuery.Truthy())
		}},
		{Name: "resolve", Length: 2, Code: resolveLegacy},
		{Name: "format", Length: 2, Code: formatAny},
	})
}

// store sets the properties of a Url, and returns it.
func (u legacy) store(r *jsrt.Realm, object jsrt.Value, parsesQuery bool) jsrt.Value {
	set := func(name string, v jsrt.Value, present bool) {
		if present {
			r.SetV(object, jsrt.NewKey(name), v, true)
		}
	}
	for _, part := range [...][2]string{
		{"protocol", u.protocol}, {"auth", u.auth}, {"port", u.port}, {"hash", u.hash}, {"search", u.search},
		{"pathname", u.pathname}, {"path", u.pathname + u.search},
	} {
		set(part[0], jsrt.Str(part[1]), part[1] != "")
	}
	set("slashes", jsrt.True, u.slashes)
	set("host", jsrt.Str(u.host()), u.hasHost)
	set("hostname", jsrt.Str(u.hostname), u.hasHost)
	set("href", jsrt.Str(u.format(u.host())), true)
	query := jsrt.Str(strings.TrimPrefix(u.search, "?"))
	if parsesQuery {
		query = parseQuery(r, define.Args{query})
	}
	set("query", query, parsesQuery || u.search != "")
	return object
}

func formatObject(r *jsrt.Realm, object jsrt.Value) jsrt.Value {
	part := func(name string) string { return textOr(r, define.Option(r, object, name), "") }
	u := legacy{
		protocol: part("protocol"), auth: part("auth"), hostname: part("hostname"), port: part("port"), pathname: part("pathname"),
		search: withMark("?", part("search")), hash: withMark("#", part("hash")), slashes: define.Option(r, object, "slashes").Truthy(),
	}
	if u.protocol != "" {
		u.protocol = strings.TrimSuffix(u.protocol, ":") + ":"
	}
	if u.search == "" {
		u.search = withMark("?", stringifyQuery(r, define.Args{define.Option(r, object, "query")}).AsString().WTF8())
	}
	return jsrt.Str(u.format(textOr(r, define.Option(r, object, "host"), u.host())))
}

func formatAny(fn *jsrt.Function, _ int, _, v, options, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	switch standard := urlClass.Of(v); {
	case v.IsString():
		u := parseLegacy(r, v, false)
		return jsrt.Str(u.format(u.host()))
	case standard != nil:
		a := standard.address
		omits := func(name string) bool {
			wanted := define.Option(r, options, name)
			return !wanted.IsNullish() && !wanted.Truthy()
		}
		if omits("auth") {
			a.username, a.password = "", ""
		}
		if omits("search") {
			a.query = ""
		}
		if omits("fragment") {
			a.fragment = ""
		}
		return jsrt.Str(a.href())
	case !v.IsObject():
		panic(errs.InvalidArgType(r, "urlObject", "one of type object or string", v))
	}
	return formatObject(r, v)
}

func resolveLegacy(fn *jsrt.Function, _ int, _, from, to, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	read := func(v jsrt.Value) legacy {
		if v.IsObject() {
			v = formatObject(r, v)
		}
		return parseLegacy(r, v, true)
	}
	u := read(from).resolve(read(to))
	return jsrt.Str(u.format(u.host()))
}
