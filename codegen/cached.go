package codegen

import (
	"github.com/dave/jennifer/jen"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/ir"
)

// This file writes the cached tier: a test and a fast path in line, with the runtime's function behind them.
// The helpers that they call are all small enough for Go to inline even in a large function.

// A shortcut is a fast path.
type shortcut struct {
	test       expr
	statements []jen.Code
}

// fastPath writes: if test { v = fast } else { v = slow }.
func (w *functionWriter) fastPath(v *ir.Value, test, fast, slow expr) {
	w.shortcuts(v, nil, slow, shortcut{test, []jen.Code{w.assignment(v, fast)}})
}

// shortcuts writes a chain of fast paths, after an optional init statement, that ends in the slow path.
func (w *functionWriter) shortcuts(v *ir.Value, init jen.Code, slow expr, paths ...shortcut) {
	if v.Effects()&ir.Observable != 0 {
		w.settle()
	}
	w.emit(chain(init, paths).Block(w.located(v.Site, w.assignment(v, slow))))
}

func chain(init jen.Code, paths []shortcut) *jen.Statement {
	statement := new(jen.Statement)
	for _, path := range paths {
		statement.If(init, path.test.code).Block(path.statements...).Else()
		init = nil
	}
	return statement
}

func (w *functionWriter) pinAll(v *ir.Value) {
	for _, arg := range v.Args {
		w.pin(arg)
	}
}

func (w *functionWriter) cached(v *ir.Value) bool {
	switch v.Op {
	case ir.OpGetNamed, ir.OpGetNamedMethod, ir.OpGetStatic, ir.OpSetNamed, ir.OpSetNamedStrict, ir.OpDefineNamed,
		ir.OpSetFields, ir.OpSetFieldsStrict:
		w.pinAll(v)
		cache := w.newCache()
		w.shortcuts(v, nil, w.runtimeCall(v, cache), w.cacheHit(v, cache))
	case ir.OpGetLength:
		w.length(v)
	case ir.OpGetGlobal:
		cache := w.newCache()
		w.fastPath(v, cache.method("Global").compare("!=", id("nil")), cache.method("Global").prefix("*").as(repValue), w.runtimeCall(v, cache))
	case ir.OpSloppyThis:
		receiver := w.pinned(v.Args[0], repValue)
		w.fastPath(v, receiver.method("IsObject"), receiver, w.runtimeCall(v, expr{}))
	case ir.OpToString, ir.OpToAddend:
		if !v.Args[0].Type.May(ir.TypeString) {
			return false
		}
		operand := w.pinned(v.Args[0], repValue)
		w.fastPath(v, operand.method("IsString"), operand, w.runtimeCall(v, expr{}))
	case ir.OpReferenceKey:
		w.pinAll(v)
		key := w.operand(v.Args[1], repValue)
		w.fastPath(v, key.method("IsObject").not(), key, w.runtimeCall(v, expr{}))
	case ir.OpRequireDestructurable:
		test := w.pinned(v.Args[0], repValue).method("IsNullish")
		w.emit(jen.If(test.code).Block(w.located(v.Site, w.runtimeCall(v, expr{}).code)))
	case ir.OpAllocateThis:
		slots, constructor := jsrt.InlineSlots(v.Args[0].Guess.Slots), w.pinned(v.Args[0], repValue).method("AsFunction")
		w.fastPath(v, constructor.method("HasInstances", literal(slots)), allocate(slots, constructor.method("InstanceShape")), w.runtimeCall(v, expr{}))
	case ir.OpNewLiteral:
		w.newLiteral(v)
	case ir.OpGetKeyed, ir.OpSetKeyed, ir.OpSetKeyedStrict, ir.OpIteratorStep:
		return w.keyed(v)
	default:
		return false
	}
	return true
}

// cacheHit returns the fast path of an operation on named properties.
func (w *functionWriter) cacheHit(v *ir.Value, cache expr) shortcut {
	object := w.operand(v.Args[0], repValue)
	hit := func(statements ...jen.Code) shortcut { return shortcut{cache.method("Hit", object), statements} }
	switch v.Op {
	case ir.OpGetNamed, ir.OpPeekNamed:
		return hit(w.assignment(v, cache.method("Load", object).as(repValue)))
	case ir.OpGetStatic, ir.OpPeekStatic:
		return hit(w.assignment(v, cache.method("LoadStatic", object).as(repValue)))
	case ir.OpGetNamedMethod, ir.OpPeekMethod:
		return hit(w.assignment(v, cache.method("Method").as(repValue)))
	case ir.OpSetFields, ir.OpSetFieldsStrict, ir.OpPokeFields:
		return hit(append([]jen.Code{cache.method("Extend", object).code}, w.fill(v.Layout(), object, v.Args[1:])...)...)
	}
	return hit(assign(cache.method("Slot", object).prefix("*"), w.operand(v.Args[1], repValue)))
}

func (w *functionWriter) length(v *ir.Value) {
	object, guess := w.pinned(v.Args[0], repValue), v.Args[0].Guess
	var paths []shortcut
	add := func(test, length expr) { paths = append(paths, shortcut{test, []jen.Code{w.assignment(v, length)}}) }
	if guess.Type != ir.TypeString {
		add(object.method("IsDenseArray"), object.method("AsArray").method("Len").as(repInt))
	}
	if guess.Kind != jsrt.KindArray {
		add(object.method("IsString"), object.method("Float").as(repFloat))
	}
	w.shortcuts(v, nil, w.runtimeCall(v, expr{}), paths...)
}

func (w *functionWriter) newLiteral(v *ir.Value) {
	w.pinAll(v)
	cache := w.newCache()
	shape := cache.method("LiteralShape")
	first := w.realm().method("Allocate", cache.prefix("&"), id(w.layout(v.Layout()).variable).prefix("&")).method("Value")
	w.fastPath(v, shape.compare("!=", id("nil")), allocate(jsrt.InlineSlots(len(v.Args)), shape), first.as(repValue))
	w.emit(jen.Block(w.fill(v.Layout(), w.variable(v), v.Args)...))
}

// allocate returns a new object whose size Go knows, so that it can call the allocator for that size directly.
func allocate(slots int, shape expr) expr {
	goType := expr{code: rt("Sized").Index(jen.Index(integer(slots)).Add(rt("Value")))}
	return id("new").call(goType).method("Born", shape).as(repValue)
}

// fill returns the statements that give each field of an object its value.
func (w *functionWriter) fill(layout *ir.Layout, object expr, values []*ir.Value) []jen.Code {
	names := w.layout(layout)
	statements := []jen.Code{jen.Id("fields").Op(":=").Add(object.method("Pointer").cast(id(names.name)).code)}
	for i, value := range values {
		statements = append(statements, assign(id("fields").dot(names.fields[i]), w.operand(value, repValue)))
	}
	return statements
}

// keyed writes an element access with a fast path for each form of array that inference has not ruled out.
func (w *functionWriter) keyed(v *ir.Value) bool {
	base, key := v.Args[0], v.Args[1]
	if !mayBeNumbers(v.Args[1:2]) || base.Guess.Type == ir.TypeString || base.Guess.Layout != nil || !base.Type.May(ir.TypeObject) {
		return false
	}
	w.pinAll(v)
	object := w.operand(base, repValue)
	index, init := id("index").as(repInt), jen.Code(nil)
	var slow expr
	switch {
	case key.Type != ir.TypeInt:
		init, slow = jen.Id("index").Op(":=").Add(w.operand(key, repValue).method("AsIndex").code), w.runtimeCall(v, expr{})
	case v.Op == ir.OpGetKeyed:
		index = w.operand(key, repInt)
		slow = w.realm().method("GetIndex", object, index).as(repValue)
	default:
		index, slow = w.operand(key, repInt), w.runtimeCall(v, expr{})
	}
	guess := base.Guess
	if guess.Kind > jsrt.KindSparseArray && len(v.Args) == 2 && v.Op != ir.OpIteratorStep {
		test, element := typedElement(object, guess.Kind, index)
		w.shortcuts(v, init, slow, shortcut{test, []jen.Code{w.assignment(v, loadTyped(element, guess.Kind))}})
		return true
	}
	paths := w.elementPaths(v, object, index, guess.Elements)
	for i := range paths {
		paths[i].test = object.method("IsDenseArray").and(paths[i].test)
	}
	w.shortcuts(v, init, slow, paths...)
	return true
}

// elementPaths returns the fast paths of a load or a store on a dense array.
func (w *functionWriter) elementPaths(v *ir.Value, object, index expr, elements ir.Type) (paths []shortcut) {
	array := object.method("AsArray")
	boxed, float := array.method("ValueAt", index), array.method("FloatAt", index).prefix("*").as(repFloat)
	hasBoxed, hasFloat := array.method("HasValue", index).and(boxed.method("IsHole").not()), array.method("HasFloat", index)
	onBoxed, onFloat := func() jen.Code { return w.assignment(v, boxed.prefix("*").as(repValue)) }, func() jen.Code { return w.assignment(v, float) }
	mayBeFloats := elements.May(ir.TypeNumber) || elements == ir.TypeNone && v.Op != ir.OpIteratorStep
	if len(v.Args) == 3 {
		stored := v.Args[2]
		onBoxed = func() jen.Code { return assign(boxed.prefix("*"), w.operand(stored, repValue)) }
		onFloat = func() jen.Code { return assign(float, w.operand(stored, repFloat)) }
		mayBeFloats = stored.Type.Is(ir.TypeNumber) || stored.Type.May(ir.TypeNumber) && (mayBeFloats || stored.Guess.Type.May(ir.TypeNumber))
		if !stored.Type.Is(ir.TypeNumber) {
			hasFloat = hasFloat.and(w.operand(stored, repValue).method("IsNumber"))
		}
	}
	if mayBeFloats {
		paths = append(paths, shortcut{hasFloat, []jen.Code{onFloat()}})
	}
	return append(paths, shortcut{hasBoxed, []jen.Code{onBoxed()}})
}

var elementTypes = map[jsrt.Kind]struct{ kind, goType string }{
	jsrt.KindInt8Array: {"KindInt8Array", "int8"}, jsrt.KindUint8Array: {"KindUint8Array", "uint8"},
	jsrt.KindInt16Array: {"KindInt16Array", "int16"}, jsrt.KindUint16Array: {"KindUint16Array", "uint16"},
	jsrt.KindInt32Array: {"KindInt32Array", "int32"}, jsrt.KindUint32Array: {"KindUint32Array", "uint32"},
	jsrt.KindFloat32Array: {"KindFloat32Array", "float32"}, jsrt.KindFloat64Array: {"KindFloat64Array", "float64"},
}

// typedElement returns the test that object is a typed array of the kind with an element at index, and that element.
func typedElement(object expr, kind jsrt.Kind, index expr) (test, element expr) {
	array := object.method("AsTypedArray")
	test = object.method("Kind").compare("==", global(elementTypes[kind].kind)).and(array.method("HasStable", index))
	return test, array.method("Element", index, literal(kind.ElementSize())).cast(id(elementTypes[kind].goType)).prefix("*")
}

func loadTyped(element expr, kind jsrt.Kind) expr {
	if kind >= jsrt.KindFloat32Array {
		return id("float64").call(element).as(repFloat)
	}
	return id("int").call(element).as(repInt)
}
