// Package diagnostics implements diagnostics_channel.
package diagnostics

import (
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/collection"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// A channel's slices are replaced, never changed, since subscribers come and go while it publishes.
type channel struct {
	jsrt.Object
	subscribers []jsrt.Value
	stores      []boundStore
}

type boundStore struct{ store, transform jsrt.Value }

var channelClass = jsrt.Class[channel]{ClassInfo: jsrt.ClassInfo{Name: "Channel"}}

// registry holds a realm's channels by name.
type registry struct {
	class, prototype, tracingPrototype *jsrt.Object
	channels                           *collection.Map
}

func registryOf(r *jsrt.Realm) *registry {
	return jsrt.Local(r, func(r *jsrt.Realm) *registry {
		g := &registry{channels: collection.NewMap(r), tracingPrototype: newTracingPrototype(r)}
		g.class, g.prototype = define.Modern(r, "Channel", 1, func(_ *jsrt.Function, _ int, _, name, _, _ jsrt.Value) jsrt.Value {
			return named(r, name).Value()
		}, nil)
		r.DefineMethods(g.prototype, jsrt.NonEnumerable, []jsrt.Method{
			define.Method(&channelClass, "subscribe", 1, (*channel).subscribe),
			define.Method(&channelClass, "unsubscribe", 1, (*channel).unsubscribe),
			define.Method(&channelClass, "bindStore", 2, (*channel).bindStore),
			define.Method(&channelClass, "unbindStore", 1, (*channel).unbindStore),
			define.Method(&channelClass, "publish", 1, func(c *channel, r *jsrt.Realm, args define.Args) jsrt.Value {
				c.publish(r, args.At(0))
				return jsrt.Undefined
			}),
			define.Method(&channelClass, "runStores", 3, func(c *channel, r *jsrt.Realm, args define.Args) jsrt.Value {
				return c.runStores(r, args.At(0), func() jsrt.Value { return r.Call(args.At(1), args.At(2), args.From(3)...) })
			}),
		})
		r.DefineAccessors(g.prototype, jsrt.Configurable, []jsrt.Accessor{
			define.Getter(&channelClass, "hasSubscribers", func(c *channel) jsrt.Value { return jsrt.Bool(c.active()) }),
		})
		return g
	})
}

// Load returns the exports of diagnostics_channel.
func Load(env *node.Env) jsrt.Value {
	r := env.Realm
	byName := func(run func(*channel, *jsrt.Realm, define.Args) jsrt.Value) jsrt.Code {
		return define.Variadic(func(r *jsrt.Realm, args define.Args) jsrt.Value { return run(named(r, args.At(0)), r, args.From(1)) })
	}
	exports := define.Object(r, []jsrt.Method{
		{Name: "channel", Length: 1, Code: byName(func(c *channel, _ *jsrt.Realm, _ define.Args) jsrt.Value { return c.Value() })},
		{Name: "hasSubscribers", Length: 1, Code: func(_ *jsrt.Function, _ int, _, name, _, _ jsrt.Value) jsrt.Value {
			return jsrt.Bool(registryOf(r).channels.Has(name) && named(r, name).active())
		}},
		{Name: "subscribe", Length: 2, Code: byName((*channel).subscribe)},
		{Name: "tracingChannel", Length: 1, Code: tracingChannel},
		{Name: "unsubscribe", Length: 2, Code: byName((*channel).unsubscribe)},
	})
	define.Value(r, exports, "Channel", registryOf(r).class.Value())
	return exports.Value()
}

func named(r *jsrt.Realm, name jsrt.Value) *channel {
	if !name.IsString() && !name.IsSymbol() {
		panic(errs.InvalidArgType(r, "channel", "one of type string or symbol", name))
	}
	g := registryOf(r)
	if !g.channels.Has(name) {
		c := channelClass.New(r, g.prototype)
		define.Value(r, &c.Object, "name", name)
		g.channels.Put(r, name, c.Value())
	}
	return channelClass.Of(g.channels.Lookup(name))
}

func (c *channel) active() bool { return len(c.subscribers)+len(c.stores) > 0 }

func (c *channel) subscribe(r *jsrt.Realm, args define.Args) jsrt.Value {
	c.subscribers = append(slices.Clip(c.subscribers), errs.Function(r, "subscription", args.At(0)))
	return jsrt.Undefined
}

func (c *channel) unsubscribe(_ *jsrt.Realm, args define.Args) jsrt.Value {
	i := slices.Index(c.subscribers, args.At(0))
	if i >= 0 {
		c.subscribers = slices.Concat(c.subscribers[:i], c.subscribers[i+1:])
	}
	return jsrt.Bool(i >= 0)
}

func (c *channel) bindStore(r *jsrt.Realm, args define.Args) jsrt.Value {
	c.unbindStore(r, args)
	c.stores = append(slices.Clip(c.stores), boundStore{args.At(0), args.At(1)})
	return jsrt.Undefined
}

func (c *channel) unbindStore(_ *jsrt.Realm, args define.Args) jsrt.Value {
	before := len(c.stores)
	c.stores = slices.DeleteFunc(slices.Clone(c.stores), func(b boundStore) bool { return b.store == args.At(0) })
	return jsrt.Bool(len(c.stores) < before)
}

func (c *channel) publish(r *jsrt.Realm, message jsrt.Value) {
	for _, subscriber := range c.subscribers {
		node.Of(r).Shield(func() { r.Call2(subscriber, jsrt.Undefined, message, c.Get(r, jsrt.KeyName)) })
	}
}

// runStores publishes a message and runs body, inside every store that is bound to c.
func (c *channel) runStores(r *jsrt.Realm, message jsrt.Value, body func() jsrt.Value) jsrt.Value {
	run := func() jsrt.Value {
		c.publish(r, message)
		return body()
	}
	for _, b := range c.stores {
		value, inner := message, run
		if !b.transform.IsUndefined() {
			value = jsrt.Hole
			node.Of(r).Shield(func() { value = r.Call1(b.transform, jsrt.Undefined, message) })
		}
		if !value.IsHole() {
			callback := r.NewFunction("", 0, define.Variadic(func(*jsrt.Realm, define.Args) jsrt.Value { return inner() }))
			run = func() jsrt.Value { return r.Invoke(b.store, jsrt.NewKey("run"), value, callback.Value()) }
		}
	}
	return run()
}
