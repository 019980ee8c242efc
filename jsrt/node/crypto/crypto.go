// Package crypto implements the hashes and the random values of the module crypto, and of the global of that name.
package crypto

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/hex"
	"math"
	"math/big"
	"strings"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/binary"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/absent"
	"github.com/jsc-go/jsc/jsrt/node/buffer"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
	"github.com/jsc-go/jsc/jsrt/node/web"
)

// Load returns the exports of crypto.
func Load(env *node.Env) jsrt.Value {
	r := env.Realm
	exports := define.Object(r, []jsrt.Method{
		{Name: "getHashes", Code: getHashes},
		{Name: "getRandomValues", Length: 1, Code: getRandomValues},
		{Name: "hash", Length: 3, Code: hashOnce},
		{Name: "pbkdf2", Length: 6, Code: define.Variadic(deriveKey)},
		{Name: "pbkdf2Sync", Length: 5, Code: define.Variadic(deriveKeySync)},
		{Name: "randomBytes", Length: 2, Code: randomBytes},
		{Name: "randomFill", Length: 4, Code: define.Variadic(randomFill)},
		{Name: "randomFillSync", Length: 1, Code: define.Variadic(randomFillSync)},
		{Name: "randomInt", Length: 3, Code: randomInt},
		{Name: "randomUUID", Length: 1, Code: randomUUID},
		{Name: "timingSafeEqual", Code: timingSafeEqual},
	})
	defineHashes(r, exports)
	define.Value(r, exports, "webcrypto", env.Builtin("internal/webcrypto"))
	return exports.Value()
}

// LoadWeb returns the global crypto.
func LoadWeb(env *node.Env) jsrt.Value {
	r := env.Realm
	_, prototype := define.Modern(r, "Crypto", 0, nil, nil)
	define.Tag(r, prototype, "Crypto")
	r.DefineMethods(prototype, jsrt.Plain, []jsrt.Method{
		{Name: "getRandomValues", Length: 1, Code: getRandomValues}, {Name: "randomUUID", Code: randomUUID},
	})
	define.Lazy(r, prototype, "subtle", func(r *jsrt.Realm) jsrt.Value { return absent.Object(r, "crypto.subtle") })
	return r.NewObjectWithPrototype(prototype).Value()
}

// fill cannot fail: rand.Read ends the process instead.
func fill(data []byte) []byte {
	_, _ = rand.Read(data)
	return data
}

// answer returns a result, or passes it to the callback from the loop, if there is one.
func answer(r *jsrt.Realm, callback, result jsrt.Value) jsrt.Value {
	if callback.IsUndefined() {
		return result
	}
	errs.Function(r, "callback", callback)
	node.Of(r).Go(func() {}, func() { r.Call2(callback, jsrt.Undefined, jsrt.Null, result) })
	return jsrt.Undefined
}

// bounded returns a numeric argument from 0 to limit, without its fraction.
func bounded(r *jsrt.Realm, name string, v jsrt.Value, limit int) int {
	n := errs.Number(r, name, v)
	if !(n >= 0 && n <= float64(limit)) {
		panic(errs.OutOfRange(r, name, ">= 0 && <= "+jsrt.Describe(jsrt.Int(limit)), v))
	}
	return int(n)
}

func randomBytes(fn *jsrt.Function, _ int, _, size, callback, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	return answer(r, callback, buffer.New(r, fill(binary.Allocate(r, bounded(r, "size", size, math.MaxInt32)))))
}

func bytesOf(r *jsrt.Realm, name string, v jsrt.Value) []byte {
	data, ok := binary.BytesOf(v)
	if !ok {
		panic(errs.InvalidArgType(r, name, "an instance of ArrayBuffer, Buffer, TypedArray, or DataView", v))
	}
	return data
}

func randomFillSync(r *jsrt.Realm, args define.Args) jsrt.Value {
	data, unit := bytesOf(r, "buf", args.At(0)), 1
	if args[0].IsTypedArray() {
		unit = args[0].Kind().ElementSize()
	}
	if !args.At(1).IsUndefined() {
		data = data[unit*bounded(r, "offset", args[1], len(data)/unit):]
	}
	if !args.At(2).IsUndefined() {
		data = data[:unit*bounded(r, "size", args[2], len(data)/unit)]
	}
	fill(data)
	return args[0]
}

func randomFill(r *jsrt.Realm, args define.Args) jsrt.Value {
	last := max(len(args)-1, 1)
	callback := errs.Function(r, "callback", args.At(last))
	return answer(r, callback, randomFillSync(r, args[:last]))
}

func randomInt(fn *jsrt.Function, _ int, _, first, second, callback jsrt.Value) jsrt.Value {
	const maxRange = 1<<48 - 1
	r := fn.Realm()
	if second.IsUndefined() || second.IsCallable() {
		first, second, callback = jsrt.Int(0), first, second
	}
	safe := func(name string, v jsrt.Value) int64 {
		if !v.IsNumber() || v.Float() != math.Trunc(v.Float()) || math.Abs(v.Float()) > errs.MaxSafeInteger {
			panic(errs.InvalidArgType(r, name, "a safe integer", v))
		}
		return int64(v.Float())
	}
	low, high := safe("min", first), safe("max", second)
	if high <= low {
		panic(errs.OutOfRange(r, "max", `greater than the value of "min" (`+jsrt.Describe(first)+")", second))
	}
	if high-low > maxRange {
		panic(errs.OutOfRange(r, "max - min", "<= 281474976710655", jsrt.Number(float64(high-low))))
	}
	n, _ := rand.Int(rand.Reader, big.NewInt(high-low))
	return answer(r, callback, jsrt.Number(float64(low+n.Int64())))
}

func randomUUID(*jsrt.Function, int, jsrt.Value, jsrt.Value, jsrt.Value, jsrt.Value) jsrt.Value {
	id := fill(make([]byte, 16))
	id[6], id[8] = id[6]&0x0f|0x40, id[8]&0x3f|0x80 // version 4, and the variant of RFC 9562
	digits := hex.EncodeToString(id)
	return jsrt.Str(digits[:8] + "-" + digits[8:12] + "-" + digits[12:16] + "-" + digits[16:20] + "-" + digits[20:])
}

func getRandomValues(fn *jsrt.Function, _ int, _, array, _, _ jsrt.Value) jsrt.Value {
	const quota = 65536
	r := fn.Realm()
	if !array.IsTypedArray() || strings.HasPrefix(binary.TypeName(array.Kind()), "Float") {
		panic(jsrt.Throw(web.NewException(r, "TypeMismatchError", "The data argument must be an integer-type TypedArray")))
	}
	data := array.AsTypedArray().Bytes()
	if len(data) > quota {
		panic(jsrt.Throw(web.NewException(r, "QuotaExceededError", "The requested length exceeds 65,536 bytes")))
	}
	fill(data)
	return array
}

func timingSafeEqual(fn *jsrt.Function, _ int, _, a, b, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	first, second := bytesOf(r, "buf1", a), bytesOf(r, "buf2", b)
	if len(first) != len(second) {
		panic(errs.RangeError(r, "ERR_CRYPTO_TIMING_SAFE_EQUAL_LENGTH", "Input buffers must have the same byte length"))
	}
	return jsrt.Bool(subtle.ConstantTimeCompare(first, second) == 1)
}
