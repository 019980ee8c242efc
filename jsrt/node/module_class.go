package node

import (
	"path/filepath"

	"github.com/jsc-go/jsc/internal/resolve"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// This file is the loader as programs see it: Module, whose methods tools call and replace.

func (e *Env) newModulePrototype() *jsrt.Object {
	r := e.Realm
	prototype := define.Object(r, []jsrt.Method{
		{Name: "load", Length: 1, Code: moduleLoad},
		{Name: "require", Length: 1, Code: moduleRequire},
		{Name: "_compile", Length: 3, Code: moduleCompile},
	})
	prototype.DefineLazy(r, jsrt.KeyConstructor, jsrt.NonEnumerable, func(*jsrt.Realm) jsrt.Value { return e.Builtin("module") })
	r.DefineAccessors(prototype, 0, []jsrt.Accessor{{Name: "parent", Get: moduleParent, Set: moduleSetParent}})
	return prototype
}

// ModuleConstructor returns Module, with the properties that belong to the loader.
func (e *Env) ModuleConstructor() *jsrt.Object {
	r, c := e.Realm, e.loader()
	if c.constructor == nil {
		c.constructor = &r.NewConstructor("Module", 0, nil, constructModule).Object
		c.constructor.Define(r, jsrt.KeyPrototype, c.prototype.Value(), jsrt.Writable)
		define.Value(r, c.constructor, "_cache", c.cache.Value())
		define.Lazy(r, c.constructor, "_extensions", requireExtensions)
		r.DefineMethods(c.constructor, jsrt.Plain, []jsrt.Method{
			{Name: "_nodeModulePaths", Length: 1, Code: moduleNodeModulePaths},
			{Name: "_load", Length: 3, Code: moduleStaticLoad},
			{Name: "_resolveFilename", Length: 4, Code: moduleResolveFilename},
		})
	}
	return c.constructor
}

func requireExtensions(r *jsrt.Realm) jsrt.Value {
	c := Of(r).loader()
	if c.extensions == nil {
		c.extensions = r.NewObjectWithPrototype(nil)
		for _, extension := range []string{".js", ".json", ".node"} {
			define.Value(r, c.extensions, extension, r.NewFunction("", 2, runExtension).Value())
		}
	}
	return c.extensions.Value()
}

func runExtension(fn *jsrt.Function, _ int, _, module, filename, _ jsrt.Value) jsrt.Value {
	r, e := fn.Realm(), Of(fn.Realm())
	m, f := moduleClass.This(r, module, "require.extensions"), e.fileAt(errs.String(r, "filename", filename).String())
	// A transpiler intercepts the source by replacing _compile.
	if hook := e.loader().replaced(r, &m.Object, "_compile"); !hook.IsHole() && e.formatOf(f) != resolve.JSON {
		r.Call2(hook, module, jsrt.Str(e.text(file{path: f.path})), filename)
	} else {
		e.runFile(m, f)
	}
	return jsrt.Undefined
}

func constructModule(fn *jsrt.Function, _ int, newTarget, id, parent, _ jsrt.Value) jsrt.Value {
	r, name := fn.Realm(), ""
	if !id.IsUndefined() {
		name = errs.String(r, "path", id).String()
	}
	return Of(r).newModule(r.PrototypeFromConstructor(newTarget, jsrt.ObjectPrototype), name, parent).Value()
}

func moduleLoad(fn *jsrt.Function, _ int, this, filename, _, _ jsrt.Value) jsrt.Value {
	r, e := fn.Realm(), Of(fn.Realm())
	e.load(moduleClass.This(r, this, "Module.prototype.load"), e.fileAt(errs.String(r, "filename", filename).String()))
	return jsrt.Undefined
}

func moduleRequire(fn *jsrt.Function, _ int, this, id, _, _ jsrt.Value) jsrt.Value {
	r, e := fn.Realm(), Of(fn.Realm())
	if errs.String(r, "id", id).Len() == 0 {
		panic(errs.InvalidArgValue(r, "id", "must be a non-empty string", id))
	}
	c := e.loader()
	if hook := c.replaced(r, c.constructor, "_load"); !hook.IsHole() {
		return r.Call3(hook, c.constructor.Value(), id, this, jsrt.False)
	}
	return e.require(id.AsString().String(), this)
}

func moduleCompile(fn *jsrt.Function, _ int, this, content, filename, _ jsrt.Value) jsrt.Value {
	r, e := fn.Realm(), Of(fn.Realm())
	m, path, text := moduleClass.This(r, this, "Module.prototype._compile"), r.ToString(filename).String(), r.ToString(content).WTF8()
	if compiled := e.fileAt(path).compiled; compiled != nil && compiled.Format == CommonJS && compiled.source().Text == text {
		return e.runCode(m, e.topLevel(compiled), path)
	}
	return e.runCode(m, e.compileCommonJS(path, text, false), path)
}

func moduleParent(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	if m := moduleClass.Of(this); m != nil {
		return m.parent
	}
	return jsrt.Undefined
}

func moduleSetParent(fn *jsrt.Function, _ int, this, parent, _, _ jsrt.Value) jsrt.Value {
	moduleClass.This(fn.Realm(), this, "Module.prototype.parent").parent = parent
	return jsrt.Undefined
}

func moduleNodeModulePaths(fn *jsrt.Function, _ int, _, from, _, _ jsrt.Value) jsrt.Value {
	dir, _ := filepath.Abs(errs.String(fn.Realm(), "paths[0]", from).String())
	return define.Strings(fn.Realm(), resolve.NodeModulePaths(dir))
}

func moduleStaticLoad(fn *jsrt.Function, _ int, _, request, parent, _ jsrt.Value) jsrt.Value {
	return Of(fn.Realm()).require(errs.String(fn.Realm(), "request", request).String(), parent)
}

func moduleResolveFilename(fn *jsrt.Function, argc int, _, request, parent, _ jsrt.Value) jsrt.Value {
	return Of(fn.Realm()).resolveFilename(request, parent, fn.Realm().Argument(argc, 3))
}
