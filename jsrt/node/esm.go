package node

import (
	"errors"
	"path/filepath"
	"slices"

	"github.com/jsc-go/jsc/internal/resolve"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/control"
	"github.com/jsc-go/jsc/jsrt/module"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// esm is the state of the ES module loader.
type esm struct {
	records  map[recordKey]*module.Module
	required map[*module.Module]jsrt.Value // what require gives for each
	metas    map[*jsrt.Source]jsrt.Value
	entry    *control.Promise
}

type recordKey struct{ builtin, path, suffix string }

const (
	nameDefault       = "default"
	nameModuleExports = "module.exports"
	nameESModule      = "__esModule"
)

// importEntry runs the entry in a job, as Node does, so that its promise jobs come before its ticks.
func (e *Env) importEntry(m *Module) {
	e.Realm.EnqueueJob(jsrt.JobFunc(func(r *jsrt.Realm) {
		record := e.record(target{file: e.compiledFile(m)})
		record.Link()
		e.esm.entry = record.Evaluate()
		e.esm.entry.Then(r, nil, func(reason jsrt.Value) { e.uncaught(reason, "unhandledRejection", nil) })
	}))
}

func (e *Env) checkEntrySettled() {
	if entry := e.esm.entry; entry != nil && entry.State() == control.Pending && e.ExitCode.IsUndefined() {
		e.complain("Warning: Detected unsettled top-level await at " + resolve.FileURL(e.MainPath()) + "\n")
		e.ExitCode = jsrt.Int(statusUnsettledAwait)
	}
}

// Import implements jsrt.Host.
func (e *Env) Import(r *jsrt.Realm, referrer *jsrt.Source, specifier, options jsrt.Value) jsrt.Value {
	var request module.Request
	thrown := r.Try(func() {
		request.Specifier = r.ToString(specifier).String()
		request.Attributes = module.ImportAttributes(r, options)
	})
	if !thrown.IsHole() {
		p := control.NewPromise(r)
		p.Reject(r, thrown)
		return p.Value()
	}
	from, ok := e.fileOf(referrer)
	if !ok {
		from = file{path: e.MainPath()}
	}
	return module.Import(r, func() *module.Module {
		t, err := e.locate(from, DynamicImport, request.Specifier)
		return e.importTarget(t, err, request)
	}).Value()
}

// importTarget returns the record for the outcome of a search, or throws.
func (e *Env) importTarget(t target, err *LoadError, request module.Request) *module.Module {
	kind := ""
	for _, attribute := range request.Attributes {
		if attribute.Key == "type" {
			kind = attribute.Value
		} else if err == nil {
			err = resolve.UnsupportedAttribute(t.path, attribute.Key, attribute.Value)
		}
	}
	if err == nil && t.builtin == "" {
		err = e.formatOf(t.file).CheckImport(t.path, kind)
	}
	if err != nil {
		panic(e.Exception(err))
	}
	return e.record(t)
}

// record returns the one module record of a target.
func (e *Env) record(t target) *module.Module {
	key := recordKey{t.builtin, t.path, t.suffix}
	if e.esm.records == nil {
		e.esm = esm{
			records: map[recordKey]*module.Module{}, required: map[*module.Module]jsrt.Value{}, metas: map[*jsrt.Source]jsrt.Value{},
		}
	}
	if e.esm.records[key] == nil {
		e.esm.records[key] = e.newRecord(t)
	}
	return e.esm.records[key]
}

func (e *Env) newRecord(t target) *module.Module {
	r := e.Realm
	if t.builtin != "" {
		return e.builtinRecord(t.builtin)
	}
	switch format := e.formatOf(t.file); {
	case format == resolve.JSON:
		return module.NewDefaultExport(r, e.requireFile(t.file, jsrt.Undefined, false))
	case t.compiled == nil:
		return e.evaluatedRecord(t.file, format)
	case format != resolve.ESM:
		return e.commonJSRecord(t.file, t.compiled.Detected)
	}
	return module.New(r, t.compiled.Description, e.topLevel(t.compiled), func(index int, _ module.Request) *module.Module {
		requested, _ := e.targetOf(&t.compiled.Dependencies[index]) // the build has checked these
		return e.record(requested)
	})
}

// exportNames lists the enumerable properties of exports, apart from those whose names an ES module's view of them keeps for itself.
func (e *Env) exportNames(exports jsrt.Value) (names []string) {
	if !exports.IsObject() {
		return nil
	}
	for _, key := range exports.AsObject().OwnKeys(e.Realm) {
		name := key.String()
		if !key.IsSymbol() && exports.AsObject().HasEnumerable(e.Realm, key) && name != nameDefault && name != nameModuleExports {
			names = append(names, name)
		}
	}
	return names
}

func (e *Env) builtinRecord(name string) *module.Module {
	r, exports := e.Realm, e.Builtin(name)
	names := e.exportNames(exports)
	return module.NewSynthetic(r, append(names, nameDefault), func(m *module.Module) {
		m.SetExport(nameDefault, exports)
		for _, name := range names {
			m.SetExport(name, r.GetV(exports, jsrt.NewKey(name)))
		}
	})
}

// commonJSRecord wraps a CommonJS module. Its named exports are snapshots.
func (e *Env) commonJSRecord(f file, detected []string) *module.Module {
	r := e.Realm
	record := module.NewSynthetic(r, slices.Concat(detected, []string{nameDefault, nameModuleExports}), func(m *module.Module) {
		exports := e.requireFile(f, jsrt.Undefined, false)
		for _, name := range detected {
			if key := jsrt.NewKey(name); exports.IsObject() && exports.AsObject().HasOwnProperty(r, key) {
				r.Try(func() { m.SetExport(name, r.GetV(exports, key)) }) // Node ignores a getter that throws
			}
		}
		m.SetExport(nameDefault, exports)
		m.SetExport(nameModuleExports, exports)
	})
	record.ExplainMissing = func(specifier, name string) string {
		return "Named export '" + name + "' not found. The requested module '" + specifier +
			"' is a CommonJS module, which may not support all module.exports as named exports."
	}
	return record
}

// requireESM returns what require gives for an ES module.
func (e *Env) requireESM(f, from file) jsrt.Value {
	r, record := e.Realm, e.record(target{file: f})
	if exports, ok := e.esm.required[record]; ok {
		return exports
	}
	record.Link()
	switch err := record.EvaluateSync(); {
	case errors.Is(err, module.ErrAsync):
		panic(errs.Error(r, "ERR_REQUIRE_ASYNC_MODULE", "require() cannot be used on an ESM graph with top-level await. "+
			"Use import() instead.\n  From %s \n  Requiring %s ", from.path, f.path))
	case err != nil:
		panic(errs.Error(r, "ERR_REQUIRE_CYCLE_MODULE", "Cannot require() ES Module %s in a cycle. (from %s)", f.path, from.path))
	}
	exports := record.Namespace()
	has := func(name string) bool { return exports.AsObject().HasProperty(r, jsrt.NewKey(name)) }
	switch {
	case has(nameModuleExports):
		exports = r.GetV(exports, jsrt.NewKey(nameModuleExports))
	case has(nameDefault) && !has(nameESModule):
		exports = e.markedNamespace(record)
	}
	e.esm.required[record] = exports
	return exports
}

// markedNamespace returns the namespace of a module with __esModule added, by which transpiled code knows to use its default export.
func (e *Env) markedNamespace(record *module.Module) jsrt.Value {
	mark := module.NewSynthetic(e.Realm, []string{nameESModule}, func(m *module.Module) { m.SetExport(nameESModule, jsrt.True) })
	facade := module.New(e.Realm, &module.Description{
		Requests:        make([]module.Request, 2),
		IndirectExports: []module.IndirectExport{{ExportName: nameDefault, ImportName: nameDefault}},
		StarExports:     []int{0, 1},
	}, nil, func(index int, _ module.Request) *module.Module { return [...]*module.Module{record, mark}[index] })
	facade.Link()
	if err := facade.EvaluateSync(); err != nil {
		panic(err)
	}
	return facade.Namespace()
}

// ImportMeta implements jsrt.Host.
func (e *Env) ImportMeta(r *jsrt.Realm, source *jsrt.Source) jsrt.Value {
	if meta, ok := e.esm.metas[source]; ok {
		return meta
	}
	f, _ := e.fileOf(source)
	meta := r.NewObjectWithPrototype(nil)
	define.Value(r, meta, "dirname", jsrt.Str(filepath.Dir(f.path)))
	define.Value(r, meta, "filename", jsrt.Str(f.path))
	define.Value(r, meta, "main", jsrt.Bool(f.path == e.MainPath()))
	define.Value(r, meta, "resolve", r.NewFunction("resolve", 1, func(_ *jsrt.Function, _ int, _, specifier, _, _ jsrt.Value) jsrt.Value {
		return jsrt.Str(e.resolveURL(f, r.ToString(specifier).String()))
	}).Value())
	define.Value(r, meta, "url", jsrt.Str(resolve.FileURL(f.path)))
	e.esm.metas[source] = meta.Value()
	return meta.Value()
}

// resolveURL is import.meta.resolve, for which a path need not exist.
func (e *Env) resolveURL(from file, specifier string) string {
	t, err := e.locate(from, DynamicImport, specifier)
	if err != nil && (resolve.IsRelative(specifier) || filepath.IsAbs(specifier)) {
		t.path, err = resolve.JoinURL(specifier, from.path)
	}
	switch {
	case err != nil:
		panic(e.Exception(err))
	case t.builtin != "":
		return "node:" + t.builtin
	}
	return resolve.FileURL(t.path) + t.suffix
}
