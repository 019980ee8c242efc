// Package clone implements structuredClone.
package clone

import (
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/binary"
	"github.com/jsc-go/jsc/jsrt/builtin/collection"
	"github.com/jsc-go/jsc/jsrt/builtin/date"
	"github.com/jsc-go/jsc/jsrt/builtin/text"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/inspect"
	"github.com/jsc-go/jsc/jsrt/node/web"
)

// Load returns structuredClone.
func Load(env *node.Env) jsrt.Value {
	return env.Realm.NewFunction("structuredClone", 1, structuredClone).Value()
}

func structuredClone(fn *jsrt.Function, argc int, _, v, options, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	errs.Require(r, argc, "value")
	c, moved := cloner{r, map[*jsrt.Object]jsrt.Value{}}, map[*jsrt.ArrayBuffer]bool{}
	if transfer := define.Option(r, options, "transfer"); !transfer.IsUndefined() {
		for item := range r.Each(transfer) {
			buffer := jsrt.ArrayBufferClass.Of(item)
			switch {
			case buffer == nil || buffer.Shared:
				panic(c.failure("Found invalid object in transferList."))
			case moved[buffer]:
				panic(c.failure("Transfer list contains duplicate ArrayBuffer"))
			}
			moved[buffer] = true
		}
	}
	result := c.clone(v)
	for buffer := range moved {
		buffer.Detach()
	}
	return result
}

// Value returns a structured clone of v.
func Value(r *jsrt.Realm, v jsrt.Value) jsrt.Value {
	return cloner{r, map[*jsrt.Object]jsrt.Value{}}.clone(v)
}

type cloner struct {
	r      *jsrt.Realm
	copies map[*jsrt.Object]jsrt.Value
}

func (c cloner) failure(message string) *jsrt.Exception {
	return jsrt.Throw(web.NewException(c.r, "DataCloneError", message))
}

func (c cloner) refuse(v jsrt.Value) *jsrt.Exception {
	if inspect.ClassName(v) == "Proxy" {
		return c.failure("#<Object> could not be cloned.")
	}
	return c.failure(jsrt.Describe(v) + " could not be cloned.")
}

func (c cloner) clone(v jsrt.Value) jsrt.Value {
	if v.IsSymbol() || v.IsCallable() {
		panic(c.refuse(v))
	}
	if !v.IsObject() {
		return v
	}
	o := v.AsObject()
	if copied, ok := c.copies[o]; ok {
		return copied
	}
	c.r.CheckStack()
	copied := c.shell(v)
	c.copies[o] = copied
	c.fill(copied, v)
	return copied
}

// shell returns the copy of an object without the parts that may lead back to it.
func (c cloner) shell(v jsrt.Value) jsrt.Value {
	r := c.r
	if buffer := jsrt.ArrayBufferClass.Of(v); buffer != nil {
		return c.buffer(buffer)
	}
	switch primitive := v.Unwrap(); {
	case v.IsArray():
		return r.NewArrayOfLength(v.AsArray().Len(), r.Intrinsic(jsrt.ArrayPrototype)).Value()
	case binary.IsView(v):
		return c.view(v)
	case !primitive.IsObject() && !primitive.IsSymbol():
		return r.ToObject(primitive).Value()
	}
	switch inspect.ClassName(v) {
	case "", "Object", "Arguments", "Event", "EventTarget", "AbortController":
		return r.EmptyObject()
	case "Date":
		return date.New(r, date.Class.Of(v).Time()).Value()
	case "RegExp":
		pattern := text.RegExpClass.Of(v)
		return text.NewRegExp(r, pattern.Source().Value(), jsrt.Str(pattern.Flags().String())).Value()
	case "Map":
		return collection.NewMap(r).Value()
	case "Set":
		return collection.NewSet(r).Value()
	case "Error":
		return c.error(v)
	case "URL", "URLSearchParams":
		panic(c.failure("Cannot clone object of unsupported type."))
	}
	panic(c.refuse(v))
}

var keyCause = jsrt.StaticKey("cause")

func (c cloner) fill(copied, v jsrt.Value) {
	r, o := c.r, v.AsObject()
	switch class := inspect.ClassName(copied); {
	case class == "Map":
		var items []jsrt.Value // getters may change the map while it is copied
		for key, item := range collection.MapClass.Of(v).All() {
			items = append(items, key, item)
		}
		for entry := range slices.Chunk(items, 2) {
			collection.MapClass.Of(copied).Put(r, c.clone(entry[0]), c.clone(entry[1]))
		}
	case class == "Set":
		for _, item := range slices.Collect(collection.SetClass.Of(v).All()) {
			collection.SetClass.Of(copied).Add(r, c.clone(item))
		}
	case class == "Error":
		if d, ok := o.GetOwnProperty(r, keyCause); ok && d.IsData() {
			copied.AsObject().Define(r, keyCause, c.clone(d.Value), jsrt.NonEnumerable)
		}
	case copied.IsArray() || copied.AsObject().GetPrototypeOf(r) == r.Intrinsic(jsrt.ObjectPrototype):
		for _, key := range define.EnumerableKeys(r, o) {
			if o.HasOwnProperty(r, key) {
				copied.AsObject().CreateDataProperty(r, key, c.clone(o.Get(r, key)))
			}
		}
	}
}

func (c cloner) buffer(b *jsrt.ArrayBuffer) jsrt.Value {
	r := c.r
	switch {
	case b.IsDetached():
		panic(c.failure("An ArrayBuffer is detached and could not be cloned."))
	case b.Shared:
		shared := r.NewArrayBuffer(r.Intrinsic(jsrt.SharedArrayBufferPrototype), b.Bytes(), b.MaxLength)
		shared.Shared = true
		return shared.Value()
	}
	bytes := binary.Allocate(r, len(b.Bytes()))
	copy(bytes, b.Bytes())
	return r.NewArrayBuffer(r.Intrinsic(jsrt.ArrayBufferPrototype), bytes, b.MaxLength).Value()
}

func (c cloner) view(v jsrt.Value) jsrt.Value {
	r := c.r
	copyOf := func(b *jsrt.ArrayBuffer) *jsrt.ArrayBuffer { return jsrt.ArrayBufferClass.Of(c.clone(b.Value())) }
	length := func(n int, tracks bool) int {
		if tracks {
			return -1
		}
		return n
	}
	if view := binary.DataViewClass.Of(v); view != nil {
		return binary.NewDataView(r, copyOf(view.Buffer), view.Offset, length(len(view.Bytes()), view.TracksLength())).Value()
	}
	t := v.AsTypedArray()
	prototype := r.Intrinsic(binary.PrototypeOf(t.Kind()))
	return r.NewTypedArray(t.Kind(), prototype, copyOf(t.Buffer), t.Offset, length(t.Len(), t.TracksLength())).Value()
}

func (c cloner) error(v jsrt.Value) (copied jsrt.Value) {
	r, name := c.r, c.r.ToString(c.r.GetV(v, jsrt.KeyName)).WTF8()
	if web.IsException(v) {
		copied = web.NewException(r, name, r.ToString(r.GetV(v, jsrt.KeyMessage)).WTF8())
	} else {
		copied = r.AllocateError(r.Intrinsic(errorPrototype(name))).Value()
		r.CaptureStack(copied.AsObject(), nil)
		if d, ok := v.AsObject().GetOwnProperty(r, jsrt.KeyMessage); ok && d.IsData() {
			copied.AsObject().Define(r, jsrt.KeyMessage, r.ToString(d.Value).Value(), jsrt.NonEnumerable)
		}
	}
	copied.AsObject().Set(r, jsrt.KeyStack, r.GetV(v, jsrt.KeyStack))
	return copied
}

func errorPrototype(name string) jsrt.Intrinsic {
	switch name {
	case "EvalError":
		return jsrt.EvalErrorPrototype
	case "RangeError":
		return jsrt.RangeErrorPrototype
	case "ReferenceError":
		return jsrt.ReferenceErrorPrototype
	case "SyntaxError":
		return jsrt.SyntaxErrorPrototype
	case "TypeError":
		return jsrt.TypeErrorPrototype
	case "URIError":
		return jsrt.URIErrorPrototype
	}
	return jsrt.ErrorPrototype
}
