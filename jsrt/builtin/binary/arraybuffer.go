package binary

import (
	"strings"

	"github.com/jsc-go/jsc/jsrt"
)

// fixed is the maximum length of a buffer that cannot be resized.
const fixed = -1

// NewArrayBuffer returns an ArrayBuffer of fixed length that takes over bytes, which must be aligned as by Allocate.
func NewArrayBuffer(r *jsrt.Realm, bytes []byte) *jsrt.ArrayBuffer {
	return r.NewArrayBuffer(r.Intrinsic(jsrt.ArrayBufferPrototype), bytes, fixed)
}

// A sharing tells ArrayBuffer from SharedArrayBuffer. Within one agent they differ in little but their names.
type sharing bool

const (
	unshared sharing = false
	shared   sharing = true
)

func (s sharing) name() string {
	if s == shared {
		return "SharedArrayBuffer"
	}
	return "ArrayBuffer"
}

func (s sharing) intrinsics() (constructor, prototype jsrt.Intrinsic) {
	if s == shared {
		return jsrt.SharedArrayBufferConstructor, jsrt.SharedArrayBufferPrototype
	}
	return jsrt.ArrayBufferConstructor, jsrt.ArrayBufferPrototype
}

// method returns the full name of fn, for errors.
func (s sharing) method(fn *jsrt.Function) string {
	name, _ := strings.CutPrefix(fn.Method().Name, "get ")
	return s.name() + ".prototype." + name
}

// this returns the receiver of the method fn.
func (s sharing) this(fn *jsrt.Function, this jsrt.Value) *jsrt.ArrayBuffer {
	b := jsrt.ArrayBufferClass.Of(this)
	if b == nil || sharing(b.Shared) != s {
		panic(incompatibleReceiver(fn.Realm(), this, s.method(fn)))
	}
	return b
}

func requireAttached(fn *jsrt.Function, b *jsrt.ArrayBuffer) {
	if b.IsDetached() {
		panic(detachedError(fn.Realm(), unshared.method(fn)))
	}
}

func detachedError(r *jsrt.Realm, operation string) *jsrt.Exception {
	return r.TypeError("Cannot perform %s on a detached ArrayBuffer", operation)
}

var bufferMethods = []jsrt.Method{
	{Name: "resize", Length: 1, Code: bufferResize},
	{Name: "slice", Length: 2, Code: bufferSlice},
	{Name: "transfer", Code: bufferTransfer},
	{Name: "transferToFixedLength", Code: bufferTransferToFixedLength},
}

var bufferAccessors = []jsrt.Accessor{
	{Name: "byteLength", Get: bufferByteLength},
	{Name: "detached", Get: bufferDetached},
	{Name: "maxByteLength", Get: bufferMaxByteLength},
	{Name: "resizable", Get: bufferResizable},
}

var keyMaxByteLength = jsrt.StaticKey("maxByteLength")

func (s sharing) construct(r *jsrt.Realm, newTarget, lengthArgument, options jsrt.Value) jsrt.Value {
	const invalidLimit = "Invalid array buffer max length"
	length, limit := toIndex(r, lengthArgument, "Invalid array buffer length"), fixed
	if options.IsObject() {
		if v := r.GetV(options, keyMaxByteLength); !v.IsUndefined() {
			if limit = toIndex(r, v, invalidLimit); length > limit {
				panic(r.RangeError(invalidLimit))
			}
		}
	}
	_, fallback := s.intrinsics()
	proto := r.PrototypeFromConstructor(newTarget, fallback)
	if limit > MaxByteLength {
		panic(allocationFailed(r))
	}
	b := r.NewArrayBuffer(proto, Allocate(r, length), limit)
	b.Shared = bool(s)
	return b.Value()
}

func (s sharing) resize(fn *jsrt.Function, this, lengthArgument jsrt.Value) jsrt.Value {
	r, b := fn.Realm(), s.this(fn, this)
	if b.MaxLength == fixed {
		panic(incompatibleReceiver(r, this, s.method(fn)))
	}
	length, ok := r.ToIndex(lengthArgument)
	if ok {
		requireAttached(fn, b)
	}
	if !ok || length > b.MaxLength || s == shared && length < len(b.Bytes()) {
		panic(r.RangeError("%s: Invalid length parameter", s.method(fn)))
	}
	b.Resize(resized(r, b.Bytes(), length, b.MaxLength))
	return jsrt.Undefined
}

func (s sharing) slice(fn *jsrt.Function, this, start, end jsrt.Value) jsrt.Value {
	r, b := fn.Realm(), s.this(fn, this)
	requireAttached(fn, b)
	length := len(b.Bytes())
	from := r.ToRelativeIndex(start, length, 0)
	count := max(r.ToRelativeIndex(end, length, length)-from, 0)
	fallback, _ := s.intrinsics()
	result := s.this(fn, r.Construct(r.SpeciesConstructor(&b.Object, fallback), jsrt.Int(count)))
	requireAttached(fn, result)
	if result == b {
		panic(r.TypeError("%s subclass returned this from species constructor", s.name()))
	}
	if len(result.Bytes()) < count {
		panic(r.TypeError("Derived %s constructor created a buffer which was too small", s.name()))
	}
	requireAttached(fn, b)
	copy(result.Bytes()[:count], b.Bytes()[min(from, len(b.Bytes())):])
	return result.Value()
}

func maxByteLength(b *jsrt.ArrayBuffer) jsrt.Value {
	if b.MaxLength == fixed || b.IsDetached() {
		return jsrt.Int(len(b.Bytes()))
	}
	return jsrt.Int(b.MaxLength)
}

func constructArrayBuffer(fn *jsrt.Function, _ int, newTarget, length, options, _ jsrt.Value) jsrt.Value {
	return unshared.construct(fn.Realm(), newTarget, length, options)
}

func bufferIsView(_ *jsrt.Function, _ int, _, v, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(IsView(v))
}

func bufferByteLength(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Int(len(unshared.this(fn, this).Bytes()))
}

func bufferDetached(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(unshared.this(fn, this).IsDetached())
}

func bufferMaxByteLength(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return maxByteLength(unshared.this(fn, this))
}

func bufferResizable(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	return jsrt.Bool(unshared.this(fn, this).MaxLength != fixed)
}

func bufferResize(fn *jsrt.Function, _ int, this, length, _, _ jsrt.Value) jsrt.Value {
	return unshared.resize(fn, this, length)
}

func bufferSlice(fn *jsrt.Function, _ int, this, start, end, _ jsrt.Value) jsrt.Value {
	return unshared.slice(fn, this, start, end)
}

func bufferTransfer(fn *jsrt.Function, _ int, this, length, _, _ jsrt.Value) jsrt.Value {
	b := unshared.this(fn, this)
	return transfer(fn, b, length, b.MaxLength)
}

func bufferTransferToFixedLength(fn *jsrt.Function, _ int, this, length, _, _ jsrt.Value) jsrt.Value {
	return transfer(fn, unshared.this(fn, this), length, fixed)
}

// transfer is ArrayBufferCopyAndDetach. It moves the memory if it can.
func transfer(fn *jsrt.Function, b *jsrt.ArrayBuffer, lengthArgument jsrt.Value, limit int) jsrt.Value {
	const invalidLength = "Invalid array buffer length"
	r, length := fn.Realm(), len(b.Bytes())
	if !lengthArgument.IsUndefined() {
		length = toIndex(r, lengthArgument, invalidLength)
	}
	requireAttached(fn, b)
	if limit != fixed && length > limit {
		panic(r.RangeError(invalidLength))
	}
	bytes := b.Bytes()
	if length != len(bytes) {
		bytes = Allocate(r, length)
		copy(bytes, b.Bytes())
	}
	b.Detach()
	return r.NewArrayBuffer(r.Intrinsic(jsrt.ArrayBufferPrototype), bytes, limit).Value()
}
