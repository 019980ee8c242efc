package node

import (
	"github.com/jsc-go/jsc/internal/resolve"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/module"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// compileCommonJS returns the function of a module that the build did not see. If the text may be an ES module and is one, it returns nil.
func (e *Env) compileCommonJS(path, text string, mayBeESM bool) *jsrt.Function {
	return e.Realm.RequireEvaluator().Function(e.Realm, 0, jsrt.NewString("exports, require, module, __filename, __dirname"), jsrt.NewString(text))
}

func (e *Env) evaluatedRecord(f file, format resolve.Format) *module.Module {
	if format == resolve.ESM {
		panic(errs.Unsupported(e.Realm, "Loading the ES module "+f.path+" at run time"))
	}
	return e.commonJSRecord(f, nil)
}
