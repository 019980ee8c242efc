package fundamental

import (
	"cmp"

	"github.com/jsc-go/jsc/frontend/source"
	"github.com/jsc-go/jsc/jsrt"
)

// A callSite is a frame as Error.prepareStackTrace sees it.
type callSite struct {
	jsrt.Object
	frame jsrt.Frame
}

var callSiteClass = jsrt.Class[callSite]{ClassInfo: jsrt.ClassInfo{Name: "CallSite"}}

func newCallSites(r *jsrt.Realm, frames []jsrt.Frame) jsrt.Value {
	sites := make([]jsrt.Value, len(frames))
	for i, frame := range frames {
		site := callSiteClass.New(r, r.Intrinsic(jsrt.CallSitePrototype))
		site.frame, sites[i] = frame, site.Value()
	}
	return r.AdoptValues(sites).Value()
}

// A frameQuery is a method of call sites.
type frameQuery func(r *jsrt.Realm, frame jsrt.Frame) jsrt.Value

func populateCallSitePrototype(r *jsrt.Realm, o *jsrt.Object) {
	constructor := r.NewConstructor("CallSite", 0, constructCallSite, constructCallSite)
	constructor.Define(r, jsrt.KeyPrototype, o.Value(), 0)
	o.Define(r, jsrt.KeyConstructor, constructor.Value(), jsrt.NonEnumerable)

	define := func(name string, query frameQuery) {
		method := r.NewFunction(name, 0, func(_ *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
			site := callSiteClass.Of(this)
			if site == nil {
				panic(r.TypeError("CallSite method %s expects CallSite as receiver", name))
			}
			return query(r, site.frame)
		})
		o.Define(r, jsrt.NewKey(name), method.Value(), 0)
	}
	always := func(v jsrt.Value) frameQuery { return func(*jsrt.Realm, jsrt.Frame) jsrt.Value { return v } }

	// A frame knows its place in the source, but not its closure or its receiver. So it answers as V8 does for
	// a plain call of a strict function.
	define("getColumnNumber", frameColumn)
	define("getEnclosingColumnNumber", atFunctionStart(frameColumn))
	define("getEnclosingLineNumber", atFunctionStart(frameLine))
	define("getEvalOrigin", frameEvalOrigin)
	define("getFileName", frameFileName)
	define("getFunction", always(jsrt.Undefined))
	define("getFunctionName", frameFunctionName)
	define("getLineNumber", frameLine)
	define("getMethodName", always(jsrt.Null))
	define("getPosition", framePosition)
	define("getPromiseIndex", always(jsrt.Null))
	define("getScriptNameOrSourceURL", frameFileName)
	define("getThis", always(jsrt.Undefined))
	define("getTypeName", always(jsrt.Null))
	define("isAsync", always(jsrt.False))
	define("isConstructor", func(_ *jsrt.Realm, frame jsrt.Frame) jsrt.Value { return jsrt.Bool(isConstruction(frame)) })
	define("isEval", func(_ *jsrt.Realm, frame jsrt.Frame) jsrt.Value { return jsrt.Bool(isEvaluated(frame)) })
	define("isNative", always(jsrt.False))
	define("isPromiseAll", always(jsrt.False))
	define("isToplevel", func(_ *jsrt.Realm, frame jsrt.Frame) jsrt.Value { return jsrt.Bool(!isConstruction(frame)) })
	define("toString", func(r *jsrt.Realm, frame jsrt.Frame) jsrt.Value { return jsrt.Str(formatFrame(r, frame)) })
}

func constructCallSite(fn *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
	panic(fn.Realm().Errorf(jsrt.ErrorPrototype, "Not supported"))
}

func frameLine(r *jsrt.Realm, frame jsrt.Frame) jsrt.Value {
	line, _ := SourceFile(r, frame).Position(frame.Offset)
	return jsrt.Int(line)
}

func frameColumn(r *jsrt.Realm, frame jsrt.Frame) jsrt.Value {
	_, column := SourceFile(r, frame).Position(frame.Offset)
	return jsrt.Int(column)
}

func framePosition(r *jsrt.Realm, frame jsrt.Frame) jsrt.Value {
	return jsrt.Int(int(SourceFile(r, frame).UTF16Offset(frame.Offset)))
}

func atFunctionStart(query frameQuery) frameQuery {
	return func(r *jsrt.Realm, frame jsrt.Frame) jsrt.Value {
		frame.Offset = frame.Function.Start
		return query(r, frame)
	}
}

func frameFileName(r *jsrt.Realm, frame jsrt.Frame) jsrt.Value {
	if isEvaluated(frame) {
		return jsrt.Undefined
	}
	return jsrt.Str(SourceFile(r, frame).Name)
}

func frameEvalOrigin(r *jsrt.Realm, frame jsrt.Frame) jsrt.Value {
	if !isEvaluated(frame) {
		return jsrt.Undefined
	}
	return jsrt.Str(evalOrigin(r, frame))
}

// isEvaluated reports whether the code of a frame was given to eval or Function.
func isEvaluated(frame jsrt.Frame) bool {
	code := frame.Function.Source
	return code.Origin != nil || code.Name == anonymous
}

// evalOrigin names the file that evaluated the code of a frame. The place in that file is not recorded.
func evalOrigin(r *jsrt.Realm, frame jsrt.Frame) string {
	return "eval at " + anonymous + " (" + sourceName(r, frame.Function.Source.Referrer()) + ")"
}

func frameFunctionName(_ *jsrt.Realm, frame jsrt.Frame) jsrt.Value {
	if name := functionName(frame); name != "" {
		return jsrt.Str(name)
	}
	return jsrt.Null
}

func functionName(frame jsrt.Frame) string {
	if frame.Function.Flags&jsrt.TopLevel != 0 {
		return ""
	}
	return frame.Function.Name
}

func isConstruction(frame jsrt.Frame) bool {
	return frame.Constructing || frame.Function.Flags&jsrt.ClassConstructor != 0
}

const anonymous = "<anonymous>"

// formatFrame returns what follows "at" in a line of a stack.
func formatFrame(r *jsrt.Realm, frame jsrt.Frame) string {
	name, location := functionName(frame), SourceFile(r, frame).Location(frame.Offset)
	if isEvaluated(frame) {
		name, location = cmp.Or(name, "eval"), evalOrigin(r, frame)+", "+location
	}
	if isConstruction(frame) {
		name = "new " + cmp.Or(name, anonymous)
	}
	if name == "" {
		return location
	}
	return name + " (" + location + ")"
}

// maxSourceFiles bounds the line tables that a realm keeps, which would otherwise keep dead evaluated code alive.
const maxSourceFiles = 512

// SourceFile returns the file that the offset of a frame points into, under the name that stacks show.
func SourceFile(r *jsrt.Realm, frame jsrt.Frame) *source.File {
	files, code := stacksOf(r).files, frame.Function.Source
	if file := files[code]; file != nil {
		return file
	}
	if len(files) == maxSourceFiles {
		clear(files)
	}
	files[code] = &source.File{Name: sourceName(r, code), Text: code.Text}
	return files[code]
}

func sourceName(r *jsrt.Realm, code *jsrt.Source) string {
	if r.Host == nil || code.Name == anonymous {
		return code.Name
	}
	return r.Host.Path(code)
}
