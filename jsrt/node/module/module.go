// Package module implements the core module of that name. The loader itself is in package node.
package module

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/jsc-go/jsc/internal/resolve"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// Load returns the exports of module, which are Module.
func Load(env *node.Env) jsrt.Value {
	r, exports := env.Realm, env.ModuleConstructor()
	define.Value(r, exports, "Module", exports.Value())
	define.Value(r, exports, "globalPaths", define.Strings(r, nil))
	define.Lazy(r, exports, "builtinModules", func(r *jsrt.Realm) jsrt.Value { return define.Strings(r, resolve.BuiltinModules()) })
	r.DefineMethods(exports, jsrt.Plain, []jsrt.Method{
		{Name: "isBuiltin", Length: 1, Code: isBuiltin},
		{Name: "createRequire", Length: 1, Code: createRequire},
		{Name: "enableCompileCache", Length: 1, Code: enableCompileCache},
		{Name: "flushCompileCache", Code: define.Constant(jsrt.Undefined)},
		{Name: "getCompileCacheDir", Code: define.Constant(jsrt.Undefined)},
	})
	return exports.Value()
}

func isBuiltin(_ *jsrt.Function, _ int, _, name, _, _ jsrt.Value) jsrt.Value {
	_, ok := resolve.Builtin(jsrt.Describe(name))
	return jsrt.Bool(ok)
}

func createRequire(fn *jsrt.Function, _ int, _, filename, _, _ jsrt.Value) jsrt.Value {
	r, path := fn.Realm(), ""
	if filename.IsString() || filename.IsObject() {
		path = r.ToString(filename).String()
	}
	if strings.HasPrefix(path, "file:") {
		path, _ = resolve.FilePath(path)
	}
	if !filepath.IsAbs(path) {
		panic(errs.InvalidArgValue(r, "filename", "must be a file URL object, file URL string, or absolute path string", filename))
	}
	if os.IsPathSeparator(path[len(path)-1]) {
		path += "noop.js"
	}
	return node.Of(r).CreateRequire(filepath.Clean(path))
}

// enableCompileCache reports that the cache is disabled: the program has been compiled already.
func enableCompileCache(fn *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
	const statusDisabled = 3
	result := fn.Realm().NewObject()
	define.Value(fn.Realm(), result, "status", jsrt.Int(statusDisabled))
	return result.Value()
}
