package lower

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/lower/ir"
)

// This file has the part of inference that follows values through objects, arrays and prototypes.

// mergeNamespaces gives one origin to the empty objects that several places offer for one name, in case it has none:
//
//	if (!lib.util) lib.util = {}
func (in *inference) mergeNamespaces() {
	namespaces := map[any]*origin{}
	for _, f := range in.functions {
		for v := range f.All {
			var object *ir.Value
			var name any
			switch v.Op {
			case ir.OpSetGlobal:
				object, name = v.Args[0], v.Args[1].Aux
			case ir.OpSetNamed, ir.OpSetNamedStrict:
				object, name = v.Args[1], v.Args[2].Aux
			case ir.OpStoreEnv:
				object, name = v.Args[1], v.Aux
			default:
				continue
			}
			if object.Op == ir.OpEmptyObject && in.isCold(f, v) && len(v.Block.Preds) == 1 && name != "prototype" {
				if namespaces[name] == nil {
					namespaces[name] = newOrigin(jsrt.KindObject)
				}
				f.origins[object] = namespaces[name]
			}
		}
	}
}

func (in *inference) closure(f *frame, v *ir.Value) *origin {
	closure := f.site(v, jsrt.KindFunction)
	if closure.function != nil {
		return closure
	}
	closure.function = v.Func()
	in.flow(&in.functions[v.Func().Index].self, closure.facts())
	if v.Func().Flags&(jsrt.Constructor|jsrt.ClassConstructor) != 0 {
		closure.instance = newOrigin(jsrt.KindObject)
		closure.instance.parents = entry(closure.fields, "prototype")
		closure.instance.parents.add(newOrigin(jsrt.KindObject).facts())
		in.classes = append(in.classes, closure)
	}
	return closure
}

// maxChain is how far inference follows prototypes, and maxParents how many alternatives it tries at each step.
const maxChain, maxParents = 6, 3

// adoptMethods makes instances the this of the functions that they inherit.
func (in *inference) adoptMethods(instance *origin) {
	// Many prototypes mean that one function stands for many classes.
	if len(instance.parents.origins) > maxParents {
		return
	}
	level, overridden := instance.parents.origins, map[string]bool{"constructor": true}
	for depth := 0; depth < maxChain && len(level) > 0; depth++ {
		var next facts
		var found []string
		for _, prototype := range level[:min(len(level), maxParents+1)] {
			prototype.isPrototype = true
			next.add(*prototype.parents)
			for _, name := range prototype.names {
				for _, method := range prototype.fields[name].functions() {
					if found = append(found, name); !overridden[name] {
						in.functions[method.Index].isMethod = true
						in.flow(&in.functions[method.Index].this, instance.facts())
					}
				}
			}
		}
		for _, name := range found {
			overridden[name] = true
		}
		level = next.origins
	}
}

// instances returns the facts of what the constructors among f create.
func (f *facts) instances() (instances facts) {
	for _, o := range f.origins {
		if o.instance != nil {
			instances.add(o.instance.facts())
		}
	}
	return instances
}

// initializerField is where the origin of a class keeps its field initialiser. No program can spell it.
const initializerField = "\xff"

func (in *inference) evaluateOnObjects(f *frame, v *ir.Value) (result facts) {
	arg := func(i int) facts { return f.of(v.Args[i]) }
	switch v.Op {
	case ir.OpEmptyObject:
		return f.site(v, jsrt.KindObject).facts()
	case ir.OpNewLiteral:
		literal := f.site(v, jsrt.KindObject)
		literal.layout = v.Layout()
		for i, name := range v.Layout().Names {
			in.store(literal.facts(), name, arg(i))
		}
		return literal.facts()
	case ir.OpArrayLiteral:
		array := f.site(v, jsrt.KindArray)
		for i := range v.Args {
			in.flow(&array.elements, arg(i))
		}
		return array.facts()
	case ir.OpRestArguments, ir.OpIteratorRest:
		return in.array(f, v, unknown)
	case ir.OpDataLiteral:
		return in.data(f, v)
	case ir.OpAppendElement:
		in.storeElement(arg(0), arg(1))
	case ir.OpAppendSpread:
		source := arg(1)
		in.storeElement(arg(0), source.elements())
	case ir.OpSetKeyed, ir.OpSetKeyedStrict:
		in.storeElement(arg(0), arg(2))
	case ir.OpGetKeyed, ir.OpIteratorStep:
		base := arg(0)
		result = base.elements()
		result.open = result.open || base.kind == jsrt.KindObject || base.kind >= jsrt.KindFunction
	case ir.OpGetLength:
		return facts{types: ir.TypeInt}
	case ir.OpGetNamed, ir.OpGetNamedMethod:
		return in.load(arg(0), v.Args[1].Text())
	case ir.OpSetNamed, ir.OpSetNamedStrict, ir.OpDefineNamed:
		in.assign(f, v.Args[0], v.Args[2].Text(), arg(1))
	case ir.OpDefineMethod:
		if key := v.Args[1]; key.Op == ir.OpString && v.Args[3].Int() == jsrt.PlainMethod {
			in.store(arg(0), key.Text(), arg(2))
		} else if key.Op == ir.OpString {
			in.accessors[key.Text()] = true
		}
	case ir.OpCreateClass:
		class := in.closure(f, v.Args[0])
		in.flow(class.parents, arg(1))
		in.flow(class.instance.parents.origins[0].parents, in.load(arg(1), "prototype"))
		return *class.instance.parents
	case ir.OpSuperConstructor:
		for _, class := range arg(0).origins {
			result.add(*class.parents)
		}
	case ir.OpSetInitializer:
		in.store(arg(0), initializerField, arg(1))
	case ir.OpInitializer:
		for _, class := range arg(0).origins {
			result.add(*entry(class.fields, initializerField))
		}
	}
	return result
}

func (in *inference) array(f *frame, site *ir.Value, elements facts) facts {
	array := f.site(site, jsrt.KindArray)
	in.flow(&array.elements, elements)
	return array.facts()
}

func (in *inference) storeElement(base, element facts) {
	for _, o := range base.origins {
		if o.kind <= jsrt.KindArray {
			in.flow(&o.elements, element)
		}
	}
}

// assign is store, and knows that any object may inherit from the prototype of a built-in.
func (in *inference) assign(f *frame, base *ir.Value, name string, value facts) {
	in.store(f.of(base), name, value)
	if base.Op == ir.OpGetNamed && base.Args[1].Text() == "prototype" && in.isBuiltinGlobal(base.Args[0]) {
		in.flow(entry(in.loose, name), value)
	}
}

func (in *inference) store(base facts, name string, value facts) {
	in.flow(entry(in.named, name), value)
	for _, o := range base.origins {
		if o.fields[name] == nil {
			o.names = append(o.names, name)
		}
		in.flow(entry(o.fields, name), value)
	}
	if in.phase >= trustNames && (base.open || len(base.origins) == 0) {
		in.flow(entry(in.loose, name), value)
	}
}

func (in *inference) load(base facts, name string) (result facts) {
	var search func(objects []*origin, depth int)
	search = func(objects []*origin, depth int) {
		for _, o := range objects {
			if field := o.fields[name]; field != nil {
				result.add(*field)
			} else if depth < maxChain {
				search(o.parents.origins[:min(len(o.parents.origins), maxParents)], depth+1)
			}
		}
	}
	search(base.origins, 0)
	if name == "prototype" {
		return result
	}
	// What is stored in unknown objects may be stored in these, but it is seldom a method that they have already.
	if loose := in.loose[name]; loose != nil && len(result.functions()) == 0 {
		result.add(*loose)
	}
	if in.phase < trustNames {
		return result
	}
	if named := in.named[name]; named != nil && (base.open || result.isEmpty()) && !mayBeBuiltinMethod(base, name) {
		result.add(named.with(unknown))
	}
	result.open = result.open || base.open || in.accessors[name]
	return result
}
