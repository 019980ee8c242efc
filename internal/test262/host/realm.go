package host

import (
	"path"
	"runtime"
	"slices"
	"strings"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin"
	"github.com/jsc-go/jsc/jsrt/builtin/control"
	"github.com/jsc-go/jsc/jsrt/builtin/json"
	"github.com/jsc-go/jsc/jsrt/builtin/text/locale"
	"github.com/jsc-go/jsc/jsrt/eval"
	"github.com/jsc-go/jsc/jsrt/module"
)

// A session is an agent with the globals that test262's INTERPRETING.md asks of a host.
type session struct {
	code      Code
	root      string
	print     func(line string)
	agent     *jsrt.Agent
	evaluator jsrt.Evaluator
}

func newSession(code Code, root string, printLine func(string)) *session {
	return &session{code: code, root: root, print: printLine, agent: jsrt.NewAgent(), evaluator: eval.New()}
}

// newRealm returns a realm and its $262.
func (s *session) newRealm() (*jsrt.Realm, *jsrt.Object) {
	r := s.agent.NewRealm(&builtin.Library)
	r.Evaluator, r.Host = s.evaluator, &loader{session: s, modules: map[string]*module.Module{}, metas: map[*jsrt.Source]jsrt.Value{}}
	locale.Install(r)
	hooks := r.EmptyObject().AsObject()
	hooks.Define(r, jsrt.NewKey("global"), r.GlobalThis(), jsrt.Plain)
	r.DefineMethods(hooks, jsrt.NonEnumerable, []jsrt.Method{
		{Name: "createRealm", Code: func(_ *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
			_, hooks := s.newRealm()
			return hooks.Value()
		}},
		{Name: "detachArrayBuffer", Length: 1, Code: func(_ *jsrt.Function, _ int, _, buffer, _, _ jsrt.Value) jsrt.Value {
			jsrt.ArrayBufferClass.This(r, buffer, "detachArrayBuffer").Detach()
			return jsrt.Null
		}},
		{Name: "evalScript", Length: 1, Code: func(_ *jsrt.Function, _ int, _, text, _, _ jsrt.Value) jsrt.Value {
			return r.Call0(r.Evaluator.Script(r, "evalScript", r.ToString(text).WTF8()).Value(), jsrt.Undefined)
		}},
		{Name: "gc", Code: func(_ *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
			runtime.GC()
			return jsrt.Undefined
		}},
	})
	r.Global().Define(r, jsrt.NewKey("$262"), hooks.Value(), jsrt.NonEnumerable)
	r.Global().Define(r, jsrt.NewKey("print"), r.NewFunction("print", 1, s.printArguments).Value(), jsrt.NonEnumerable)
	return r, hooks
}

func (s *session) printArguments(fn *jsrt.Function, argc int, _, a, b, c jsrt.Value) jsrt.Value {
	var words []string
	for _, v := range fn.Realm().Arguments(nil, argc, a, b, c) {
		words = append(words, fn.Realm().ToString(v).String())
	}
	s.print(strings.Join(words, " "))
	return jsrt.Undefined
}

// A loader is the jsrt.Host of one realm. Specifiers are paths, relative to the file that has them.
type loader struct {
	*session
	modules map[string]*module.Module
	metas   map[*jsrt.Source]jsrt.Value
}

func (l *loader) Import(r *jsrt.Realm, referrer *jsrt.Source, specifier, options jsrt.Value) jsrt.Value {
	var request module.Request
	if thrown := r.Try(func() {
		request = module.Request{Specifier: r.ToString(specifier).WTF8(), Attributes: module.ImportAttributes(r, options)}
	}); !thrown.IsHole() {
		return control.PromiseTry(r, func() jsrt.Value { panic(jsrt.Throw(thrown)) }).Value()
	}
	return module.Import(r, func() *module.Module { return l.request(r, referrer.Name, request) }).Value()
}

func (l *loader) ImportMeta(r *jsrt.Realm, source *jsrt.Source) jsrt.Value {
	if l.metas[source].IsHole() {
		l.metas[source] = r.NewObjectWithPrototype(nil).Value()
	}
	return l.metas[source]
}

func (l *loader) Path(source *jsrt.Source) string { return source.Name }

func (l *loader) request(r *jsrt.Realm, referrer string, request module.Request) *module.Module {
	for _, attribute := range request.Attributes {
		if attribute.Key != "type" {
			panic(r.SyntaxError("Import attribute %q is not supported", attribute.Key))
		}
	}
	name := path.Join(path.Dir(referrer), request.Specifier)
	if slices.Contains(request.Attributes, module.Attribute{Key: "type", Value: "json"}) && l.modules[name] == nil {
		l.modules[name] = module.NewDefaultExport(r, json.Parse(r, jsrt.NewString(read(r, l.root, Name{Path: name}))))
	}
	return l.load(r, name)
}

func (l *loader) load(r *jsrt.Realm, name string) *module.Module {
	if l.modules[name] == nil {
		description, code := l.code(r, l.root, Name{Path: name, Module: true})
		l.modules[name] = module.New(r, description, code, func(_ int, request module.Request) *module.Module {
			return l.request(r, name, request)
		})
	}
	return l.modules[name]
}
