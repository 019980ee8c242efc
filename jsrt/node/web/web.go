// Package web implements the globals that Node takes from the DOM: events, their targets, abort signals and DOMException.
package web

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/inspect"
)

// classes holds a realm's constructors, and the prototypes of what the host makes.
type classes struct {
	exports                          *jsrt.Object
	exception, event, target, signal *jsrt.Object
}

func classesOf(r *jsrt.Realm) *classes {
	return jsrt.Local(r, func(r *jsrt.Realm) *classes {
		c := &classes{exports: r.NewObject()}
		c.defineException(r)
		c.defineEvents(r)
		c.defineTarget(r)
		c.defineAbort(r)
		return c
	})
}

// Load returns an object that holds the constructors.
func Load(env *node.Env) jsrt.Value { return classesOf(env.Realm).exports.Value() }

// members are the properties of an interface's prototype, which are enumerable.
const members = jsrt.Enumerable | jsrt.Configurable

func (c *classes) define(r *jsrt.Realm, name string, length int, construct jsrt.Code, parent *jsrt.Object) (class, prototype *jsrt.Object) {
	class, prototype = define.Modern(r, name, length, construct, parent)
	define.Tag(r, prototype, name)
	define.Value(r, c.exports, name, class.Value())
	return class, prototype
}

// ShowAs has util.inspect show the instances of a prototype by some of their accessors.
func ShowAs(r *jsrt.Realm, prototype *jsrt.Object, names ...string) {
	show := func(_ *jsrt.Function, _ int, this, depth, given, _ jsrt.Value) jsrt.Value {
		if depth.IsNumber() && depth.Float() < 0 {
			return this
		}
		shown, options := r.NewObject(), inspect.Current(r)
		for _, name := range names {
			define.Value(r, shown, name, define.Option(r, this, name))
		}
		options.Assign(r, given)
		return jsrt.Str(r.ToObject(this).ConstructorName() + " " + inspect.Value(r, shown.Value(), options).WTF8())
	}
	prototype.Define(r, inspect.CustomKey(r), r.NewFunction("[nodejs.util.inspect.custom]", 2, show).Value(), jsrt.NonEnumerable)
}
