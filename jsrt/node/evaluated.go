package node

import (
	"strings"

	"github.com/jsc-go/jsc/internal/resolve"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/module"
)

// This file loads the modules that the build did not see, such as a user's configuration, on the evaluator.

// compileCommonJS returns the function of a module, or nil if the text may be an ES module and can only be one.
func (e *Env) compileCommonJS(path, text string, mayBeESM bool) (code *jsrt.Function) {
	r, compiler := e.Realm, e.Realm.RequireEvaluator()
	thrown := r.Try(func() { code = compiler.CommonJS(r, path, text) })
	if thrown.IsHole() {
		return code
	}
	if mayBeESM {
		asModule := r.Try(func() { compiler.(module.Compiler).Module(r, path, text) })
		if asModule.IsHole() {
			return nil
		}
		if message := jsrt.Describe(thrown); strings.Contains(message, "outside a module") || strings.Contains(message, "'export'") {
			thrown = asModule // the author meant an ES module, so that is the fault to show
		}
	}
	panic(jsrt.Throw(thrown))
}

func (e *Env) evaluatedRecord(f file, format resolve.Format) *module.Module {
	r, text := e.Realm, e.text(f)
	if format != resolve.ESM && (format == resolve.CommonJS || e.compileCommonJS(f.path, text, true) != nil) {
		// Executables do not carry the analysis that finds named exports, so the module runs now and shows them.
		return e.commonJSRecord(f, e.exportNames(e.requireFile(f, jsrt.Undefined, false)))
	}
	description, code := r.RequireEvaluator().(module.Compiler).Module(r, f.path, text)
	return module.New(r, description, code, func(_ int, request module.Request) *module.Module {
		t, err := e.locate(f, Import, request.Specifier)
		return e.importTarget(t, err, request)
	})
}
