// Package vm implements the module vm on the evaluator. A context is a realm of the program's agent.
package vm

import (
	"strings"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/absent"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

type script struct {
	jsrt.Object
	source
}

type source struct{ name, text string }

var scriptClass = jsrt.Class[script]{ClassInfo: jsrt.ClassInfo{Name: "Script"}}

// A runner runs a script in some context, given the arguments that follow its code.
type runner struct {
	name string
	// options is the position of the options among those arguments.
	options int
	realm   func(r *jsrt.Realm, sandbox, options jsrt.Value) *jsrt.Realm
}

var runners = [...]runner{
	{"runInContext", 1, func(r *jsrt.Realm, sandbox, _ jsrt.Value) *jsrt.Realm {
		return existing(r, "contextifiedObject", sandbox)
	}},
	{"runInNewContext", 1, func(r *jsrt.Realm, sandbox, options jsrt.Value) *jsrt.Realm {
		return enter(newContext(r, sandbox, options))
	}},
	{"runInThisContext", 0, func(r *jsrt.Realm, _, _ jsrt.Value) *jsrt.Realm { return r }},
}

// Load returns the exports of vm.
func Load(env *node.Env) jsrt.Value {
	r := env.Realm
	exports := define.Object(r, []jsrt.Method{
		{Name: "createContext", Code: createContext},
		{Name: "isContext", Length: 1, Code: isContext},
		{Name: "compileFunction", Length: 2, Code: compileFunction},
	})
	class, prototype := define.Modern(r, "Script", 1, constructScript, nil)
	absent.Methods(r, prototype, "vm.Script", "createCachedData")
	define.Value(r, exports, "Script", class.Value())
	create := define.Variadic(func(r *jsrt.Realm, args define.Args) jsrt.Value { return r.Construct(class.Value(), args...) })
	define.Value(r, exports, "createScript", r.NewFunction("createScript", 2, create).Value())
	for _, each := range runners {
		r.DefineMethods(prototype, jsrt.NonEnumerable, []jsrt.Method{
			define.Method(&scriptClass, each.name, 1+each.options, func(s *script, r *jsrt.Realm, args define.Args) jsrt.Value {
				return each.run(r, s.source, args)
			}),
		})
		run := define.Variadic(func(r *jsrt.Realm, args define.Args) jsrt.Value {
			return each.run(r, sourceOf(r, args.At(0), args.At(1+each.options)), args.From(1))
		})
		define.Value(r, exports, each.name, r.NewFunction(each.name, 2+each.options, run).Value())
	}
	return exports.Value()
}

// refuse throws if options asks for something that jsc cannot do.
func refuse(r *jsrt.Realm, options jsrt.Value, names ...string) {
	for _, name := range names {
		if define.Option(r, options, name).Truthy() {
			panic(errs.Unsupported(r, "options."+name))
		}
	}
}

func sourceOf(r *jsrt.Realm, code, options jsrt.Value) source {
	s, name := source{"evalmachine.<anonymous>", r.ToString(code).WTF8()}, options
	if !options.IsString() {
		name = define.Option(r, options, "filename")
	}
	if !name.IsUndefined() {
		s.name = errs.String(r, "options.filename", name).String()
	}
	return s
}

func (each runner) run(r *jsrt.Realm, s source, args define.Args) jsrt.Value {
	options := args.At(each.options)
	refuse(r, options, "timeout", "breakOnSigint")
	realm := each.realm(r, args.At(0), options)
	return realm.Call0(realm.RequireEvaluator().Script(realm, s.name, s.text).Value(), realm.GlobalThis())
}

func constructScript(fn *jsrt.Function, _ int, newTarget, code, options, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	s := define.Instance(r, &scriptClass, newTarget)
	s.source = sourceOf(r, code, options)
	r.RequireEvaluator().Script(r, s.name, s.text) // for its syntax errors
	return s.Value()
}

func existing(r *jsrt.Realm, name string, sandbox jsrt.Value) *jsrt.Realm {
	if realmOf(errs.Object(r, "object", sandbox)) == nil {
		panic(errs.InvalidArgType(r, name, "an vm.Context", sandbox))
	}
	return enter(sandbox.AsObject())
}

func newContext(r *jsrt.Realm, given, options jsrt.Value) *jsrt.Object {
	refuse(r, options, "microtaskMode")
	if given.IsUndefined() {
		given = r.EmptyObject()
	}
	sandbox := errs.Object(r, "object", given)
	if realmOf(sandbox) == nil {
		contextify(r, sandbox)
	}
	for _, name := range [...]string{"codeGeneration", "contextCodeGeneration"} {
		if define.Option(r, define.Option(r, options, name), "strings") == jsrt.False {
			panic(errs.Unsupported(r, "options."+name+".strings"))
		}
	}
	return sandbox
}

func createContext(fn *jsrt.Function, _ int, _, sandbox, options, _ jsrt.Value) jsrt.Value {
	return newContext(fn.Realm(), sandbox, options).Value()
}

func isContext(fn *jsrt.Function, _ int, _, v, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(realmOf(errs.Object(fn.Realm(), "object", v)) != nil)
}

func compileFunction(fn *jsrt.Function, _ int, _, code, params, options jsrt.Value) jsrt.Value {
	r := fn.Realm()
	body := errs.String(r, "code", code)
	if extensions := define.Option(r, options, "contextExtensions"); define.Option(r, extensions, "length").Truthy() {
		refuse(r, options, "contextExtensions")
	}
	var names []string
	if !params.IsUndefined() {
		for _, name := range r.ListFromArrayLike(params) {
			names = append(names, errs.String(r, "params", name).WTF8())
		}
	}
	if sandbox := define.Option(r, options, "parsingContext"); !sandbox.IsUndefined() {
		r = existing(r, "options.parsingContext", sandbox)
	}
	f := r.RequireEvaluator().Function(r, 0, jsrt.NewString(strings.Join(names, ", ")), body)
	f.DefineOwnProperty(r, jsrt.KeyName, jsrt.DataDescriptor(jsrt.Empty.Value(), jsrt.Configurable))
	return f.Value()
}
