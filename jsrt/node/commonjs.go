package node

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/jsc-go/jsc/internal/resolve"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// commonJS is the state of the CommonJS loader.
type commonJS struct {
	prototype *jsrt.Object // Module.prototype
	cache     *jsrt.Object
	main      *moduleObject
	// Until the program gets hold of these it cannot have replaced any of their methods, so they are nil and the loader skips them.
	constructor, extensions *jsrt.Object
}

// A moduleObject is the `module` of a CommonJS module.
type moduleObject struct {
	jsrt.Object
	file   file
	parent jsrt.Value
}

var moduleClass = jsrt.Class[moduleObject]{ClassInfo: jsrt.ClassInfo{Name: "Module"}}

var (
	keyChildren = jsrt.StaticKey("children")
	keyExports  = jsrt.StaticKey("exports")
	keyFilename = jsrt.StaticKey("filename")
	keyLoaded   = jsrt.StaticKey("loaded")
	keyPaths    = jsrt.StaticKey("paths")
	keyRequire  = jsrt.StaticKey("require")
)

func (e *Env) loader() *commonJS {
	r, c := e.Realm, &e.commonJS
	if c.cache == nil {
		c.cache = r.NewObjectWithPrototype(nil)
		c.prototype = e.newModulePrototype()
	}
	return c
}

func (e *Env) newModule(proto *jsrt.Object, id string, parent jsrt.Value) *moduleObject {
	r := e.Realm
	m := moduleClass.New(r, proto)
	m.parent = parent
	define.Value(r, &m.Object, "id", jsrt.Str(id))
	define.Value(r, &m.Object, "path", jsrt.Str(filepath.Dir(id)))
	m.Define(r, keyExports, r.EmptyObject(), jsrt.Plain)
	m.Define(r, keyFilename, jsrt.Null, jsrt.Plain)
	m.Define(r, keyLoaded, jsrt.False, jsrt.Plain)
	m.Define(r, keyChildren, r.NewArray().Value(), jsrt.Plain)
	e.adopt(parent, m.Value(), false)
	return m
}

func (e *Env) place(m *moduleObject, f file) {
	m.file = f
	m.Define(e.Realm, keyFilename, jsrt.Str(f.path), jsrt.Plain)
	m.DefineLazy(e.Realm, keyPaths, jsrt.Plain, func(r *jsrt.Realm) jsrt.Value {
		return define.Strings(r, resolve.NodeModulePaths(filepath.Dir(f.path)))
	})
}

func (e *Env) childrenOf(parent jsrt.Value) *jsrt.Array {
	if parent.IsObject() {
		if children := parent.AsObject().Get(e.Realm, keyChildren); children.IsDenseArray() {
			return children.AsArray()
		}
	}
	return nil
}

func (e *Env) adopt(parent, child jsrt.Value, mayBeListed bool) {
	if children := e.childrenOf(parent); children != nil && (!mayBeListed || !slices.Contains(children.Values(), child)) {
		children.Append(e.Realm, child)
	}
}

// fileOfModule returns the file that a module's specifiers are relative to. The program may have made the module itself.
func (e *Env) fileOfModule(v jsrt.Value) file {
	if m := moduleClass.Of(v); m != nil && m.file.path != "" {
		return m.file
	}
	if name := define.Option(e.Realm, v, "filename"); name.IsString() {
		return e.fileAt(name.AsString().String())
	}
	path, _ := filepath.Abs("[eval]")
	return file{path: path}
}

// locateRequired finds what a module requires, or throws.
func (e *Env) locateRequired(specifier string, parent, options jsrt.Value) target {
	r, from := e.Realm, e.fileOfModule(parent)
	var t target
	var err *LoadError
	if paths := define.Option(r, options, "paths"); paths.IsUndefined() {
		t, err = e.locate(from, Require, specifier)
	} else {
		if !paths.IsArray() {
			panic(errs.InvalidArgValue(r, "options.paths", "is invalid", paths))
		}
		var dirs []string
		for _, path := range r.ListFromArrayLike(paths) {
			dir, _ := filepath.Abs(errs.String(r, "paths", path).String())
			dirs = append(dirs, dir)
		}
		t, err = e.found(e.resolve().RequireFrom(specifier, from.path, dirs))
	}
	switch {
	case err == nil:
		return t
	case !err.RequireStack:
		panic(e.Exception(err))
	}
	var stack []string
	for m := moduleClass.Of(parent); m != nil && !slices.Contains(stack, m.file.path); m = moduleClass.Of(m.parent) {
		stack = append(stack, m.file.path)
	}
	o := e.loadError(err, "\nRequire stack:\n- "+strings.Join(stack, "\n- "))
	define.Value(r, o, "requireStack", define.Strings(r, stack))
	panic(jsrt.Throw(o.Value()))
}

// require is Module._load.
func (e *Env) require(specifier string, parent jsrt.Value) jsrt.Value {
	r, c := e.Realm, e.loader()
	var t target
	if hook := c.replaced(r, c.constructor, "_resolveFilename"); hook.IsHole() {
		t = e.locateRequired(specifier, parent, jsrt.Undefined)
	} else {
		name := r.ToString(r.Call3(hook, c.constructor.Value(), jsrt.Str(specifier), parent, jsrt.False)).String()
		t.builtin, _ = resolve.Builtin(name)
		t.file = e.fileAt(name)
	}
	if t.builtin == "" {
		return e.requireFile(t.file, parent, false)
	}
	if stand := c.cache.Get(r, jsrt.NewKey(specifier)); stand.IsObject() && specifier == t.builtin {
		return r.GetV(stand, keyExports)
	}
	return e.Builtin(t.builtin)
}

// requireFile returns the exports of a file, loading it unless it is in the cache.
func (e *Env) requireFile(f file, parent jsrt.Value, isMain bool) jsrt.Value {
	r, c := e.Realm, e.loader()
	key := jsrt.NewKey(f.path)
	if cached := c.cache.Get(r, key); !cached.IsUndefined() {
		e.adopt(parent, cached, true)
		return r.GetV(cached, keyExports)
	}
	m := e.newModule(c.prototype, f.path, parent)
	if isMain {
		c.main = m
		define.Value(r, &m.Object, "id", jsrt.Str("."))
	}
	c.cache.Set(r, key, m.Value())
	loaded := false
	defer func() { // rather than Try, which would lose the place of the throw
		if loaded {
			return
		}
		c.cache.Delete(r, key)
		if children := e.childrenOf(parent); children != nil {
			if i := slices.Index(children.Values(), m.Value()); i >= 0 {
				children.Splice(r, i, 1)
			}
		}
	}()
	e.load(m, f)
	loaded = true
	return m.Get(r, keyExports)
}

// load is Module.prototype.load.
func (e *Env) load(m *moduleObject, f file) {
	r, c := e.Realm, e.loader()
	e.place(m, f)
	extension := filepath.Ext(f.path)
	if c.extensions != nil && !c.extensions.HasOwnProperty(r, jsrt.NewKey(extension)) {
		extension = ".js"
	}
	if hook := c.replaced(r, c.extensions, extension); hook.IsHole() {
		e.runFile(m, f)
	} else {
		r.Call2(hook, c.extensions.Value(), m.Value(), jsrt.Str(f.path))
	}
	m.SetFor(r, keyLoaded, jsrt.True, m.Value())
}

// replaced returns the method of one of the loader's objects if the program has replaced it, or else the hole.
func (c *commonJS) replaced(r *jsrt.Realm, o *jsrt.Object, name string) jsrt.Value {
	if o == nil {
		return jsrt.Hole
	}
	method := o.Get(r, jsrt.NewKey(name))
	if method.IsCallable() && method.AsFunction().Method() != nil {
		return jsrt.Hole
	}
	return method
}

func (e *Env) runFile(m *moduleObject, f file) {
	format := e.formatOf(f)
	var code *jsrt.Function
	switch {
	case format == resolve.JSON:
		m.Set(e.Realm, keyExports, e.parseJSON(f))
		return
	case format == resolve.ESM:
	case f.compiled != nil:
		code = e.topLevel(f.compiled)
	default:
		code = e.compileCommonJS(f.path, e.text(f), format != resolve.CommonJS)
	}
	if code == nil {
		m.Set(e.Realm, keyExports, e.requireESM(f, e.fileOfModule(m.parent)))
		return
	}
	e.runCode(m, code, f.path)
}

func (e *Env) runCode(m *moduleObject, code *jsrt.Function, path string) jsrt.Value {
	exports := m.Get(e.Realm, keyExports)
	return e.Realm.Call(code.Value(), exports, exports, e.newRequire(m), m.Value(), jsrt.Str(path), jsrt.Str(filepath.Dir(path)))
}

// CreateRequire returns a require function for the file at an absolute path.
func (e *Env) CreateRequire(path string) jsrt.Value {
	m := e.newModule(e.loader().prototype, path, jsrt.Undefined)
	e.place(m, e.fileAt(path))
	return e.newRequire(m)
}

// MainModule returns require.main, which is undefined when the entry is not CommonJS.
func (e *Env) MainModule() jsrt.Value {
	if e.commonJS.main == nil {
		return jsrt.Undefined
	}
	return e.commonJS.main.Value()
}

func (e *Env) newRequire(m *moduleObject) jsrt.Value {
	r := e.Realm
	require := &r.NewFunction("require", 1, func(_ *jsrt.Function, _ int, _, id, _, _ jsrt.Value) jsrt.Value {
		return r.Call1(m.Get(r, keyRequire), m.Value(), id)
	}).Object
	define.Lazy(r, require, "resolve", func(*jsrt.Realm) jsrt.Value { return e.newResolve(m) })
	define.Value(r, require, "main", e.MainModule())
	define.Lazy(r, require, "extensions", requireExtensions)
	define.Value(r, require, "cache", e.loader().cache.Value())
	return require.Value()
}

func (e *Env) newResolve(m *moduleObject) jsrt.Value {
	r, c := e.Realm, e.loader()
	function := r.NewFunction("resolve", 2, func(fn *jsrt.Function, _ int, _, request, options, _ jsrt.Value) jsrt.Value {
		errs.String(r, "request", request)
		if hook := c.replaced(r, c.constructor, "_resolveFilename"); !hook.IsHole() {
			return r.Call(hook, c.constructor.Value(), request, m.Value(), jsrt.False, options)
		}
		return e.resolveFilename(request, m.Value(), options)
	})
	paths := r.NewFunction("paths", 1, func(_ *jsrt.Function, _ int, _, request, _, _ jsrt.Value) jsrt.Value {
		specifier := errs.String(r, "request", request).String()
		if _, ok := resolve.Builtin(specifier); ok {
			return jsrt.Null
		}
		dir := filepath.Dir(m.file.path)
		if resolve.IsRelative(specifier) {
			return define.Strings(r, []string{dir})
		}
		return define.Strings(r, resolve.NodeModulePaths(dir))
	})
	define.Value(r, &function.Object, "paths", paths.Value())
	return function.Value()
}

func (e *Env) resolveFilename(request, parent, options jsrt.Value) jsrt.Value {
	if t := e.locateRequired(errs.String(e.Realm, "request", request).String(), parent, options); t.builtin == "" {
		return jsrt.Str(t.path)
	}
	return request
}
