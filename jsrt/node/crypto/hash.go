package crypto

import (
	"bytes"
	"crypto/hmac"
	"crypto/md5"
	"crypto/pbkdf2"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha3"
	"crypto/sha512"
	"hash"
	"math"
	"strings"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/binary"
	"github.com/jsc-go/jsc/jsrt/node"
	"github.com/jsc-go/jsc/jsrt/node/buffer"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

var algorithms = [...]struct {
	name   string
	create func() hash.Hash
}{
	{"md5", md5.New}, {"sha1", sha1.New}, {"sha224", sha256.New224}, {"sha256", sha256.New},
	{"sha3-224", func() hash.Hash { return sha3.New224() }}, {"sha3-256", func() hash.Hash { return sha3.New256() }},
	{"sha3-384", func() hash.Hash { return sha3.New384() }}, {"sha3-512", func() hash.Hash { return sha3.New512() }},
	{"sha384", sha512.New384}, {"sha512", sha512.New}, {"sha512-224", sha512.New512_224}, {"sha512-256", sha512.New512_256},
}

// lookup finds an algorithm by one of OpenSSL's spellings, such as "RSA-SHA256" or "SHA-512/256". It returns nil for any other name.
func lookup(name string) func() hash.Hash {
	name = strings.TrimPrefix(strings.ToLower(name), "rsa-")
	name = strings.ReplaceAll(strings.Replace(strings.Replace(name, "sha2-", "sha", 1), "sha-", "sha", 1), "/", "-")
	for _, a := range algorithms {
		if a.name == name {
			return a.create
		}
	}
	return nil
}

func requireDigest(r *jsrt.Realm, name string, v jsrt.Value) func() hash.Hash {
	create := lookup(errs.String(r, name, v).String())
	if create == nil {
		panic(errs.TypeError(r, "ERR_CRYPTO_INVALID_DIGEST", "Invalid digest: %s", v.AsString()))
	}
	return create
}

func getHashes(fn *jsrt.Function, _ int, _, _, _, _ jsrt.Value) jsrt.Value {
	var names []string
	for _, a := range algorithms {
		names = append(names, a.name)
	}
	return define.Strings(fn.Realm(), names)
}

// A digester is a Hash or an Hmac.
type digester struct {
	jsrt.Object
	state    hash.Hash
	keyed    bool
	finished bool
}

var digesterClass = jsrt.Class[digester]{ClassInfo: jsrt.ClassInfo{Name: "Hash"}}

func defineHashes(r *jsrt.Realm, exports *jsrt.Object) {
	parent := streamPrototype(r)
	add := func(name string, start func(algorithm, key, options jsrt.Value) hash.Hash) (prototype *jsrt.Object) {
		create := func(_ *jsrt.Function, _ int, _, algorithm, key, options jsrt.Value) jsrt.Value {
			d := digesterClass.New(r, prototype)
			d.state, d.keyed = start(algorithm, key, options), name == "Hmac"
			return d.Value()
		}
		class, prototype := define.Class(r, name, 2, create, create, parent)
		r.DefineMethods(prototype, jsrt.Plain, []jsrt.Method{
			{Name: "update", Length: 2, Code: update}, {Name: "digest", Length: 1, Code: digest},
		})
		define.Value(r, exports, name, class.Value())
		define.Value(r, exports, "create"+name, r.NewFunction("create"+name, 2, create).Value())
		return prototype
	}
	prototype := add("Hash", func(algorithm, _, _ jsrt.Value) hash.Hash { return newHash(r, algorithm) })
	r.DefineMethods(prototype, jsrt.Plain, []jsrt.Method{{Name: "copy", Length: 1, Code: copyHash}})
	add("Hmac", func(algorithm, key, options jsrt.Value) hash.Hash {
		return hmac.New(requireDigest(r, "hmac", algorithm), input(r, "key", key, define.Option(r, options, "encoding")))
	})
}

func newHash(r *jsrt.Realm, algorithm jsrt.Value) hash.Hash {
	create := lookup(errs.String(r, "algorithm", algorithm).String())
	if create == nil {
		panic(jsrt.Throw(r.NewError(jsrt.ErrorPrototype, "Digest method not supported").Value()))
	}
	return create()
}

// input returns the bytes of an argument, which may be the program's own.
func input(r *jsrt.Realm, name string, v, encodingName jsrt.Value) []byte {
	if v.IsString() {
		encoding := buffer.UTF8
		if encodingName.IsString() {
			encoding, _ = buffer.LookupEncoding(encodingName.AsString().String())
		}
		return encoding.Encode(v.AsString())
	}
	data, ok := binary.BytesOf(v)
	if !ok {
		panic(errs.InvalidArgType(r, name, "of type string or an instance of Buffer, TypedArray, or DataView", v))
	}
	return data
}

// output returns bytes as text in an encoding, or else as a Buffer.
func output(r *jsrt.Realm, data []byte, encodingName jsrt.Value) jsrt.Value {
	if encodingName.IsString() && encodingName.Truthy() {
		if encoding, ok := buffer.LookupEncoding(encodingName.AsString().String()); ok {
			return encoding.Decode(r, data).Value()
		}
	}
	return buffer.New(r, data)
}

func unfinished(r *jsrt.Realm, this jsrt.Value) *digester {
	d := errs.This(r, &digesterClass, this)
	if d.finished {
		panic(errs.Error(r, "ERR_CRYPTO_HASH_FINALIZED", "Digest already called"))
	}
	return d
}

func update(fn *jsrt.Function, _ int, this, data, encoding, _ jsrt.Value) jsrt.Value {
	unfinished(fn.Realm(), this).state.Write(input(fn.Realm(), "data", data, encoding))
	return this
}

func digest(fn *jsrt.Function, _ int, this, encoding, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if d := errs.This(r, &digesterClass, this); d.keyed && d.finished {
		return output(r, nil, encoding)
	}
	d := unfinished(r, this)
	d.finished = true
	return output(r, d.state.Sum(nil), encoding)
}

func copyHash(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	r := fn.Realm()
	original := unfinished(r, this)
	state, err := original.state.(hash.Cloner).Clone()
	if err != nil {
		panic(errs.Unsupported(r, "Copying this hash"))
	}
	d := digesterClass.New(r, original.GetPrototypeOf(r))
	d.state = state
	return d.Value()
}

func hashOnce(fn *jsrt.Function, _ int, _, algorithm, data, encoding jsrt.Value) jsrt.Value {
	r := fn.Realm()
	if encoding.IsObject() {
		encoding = define.Option(r, encoding, "outputEncoding")
	}
	if encoding.IsUndefined() {
		encoding = jsrt.Str("hex")
	}
	state := newHash(r, algorithm)
	state.Write(input(r, "input", data, jsrt.Undefined))
	return output(r, state.Sum(nil), encoding)
}

// derivation checks the arguments of pbkdf2, and returns its work, which touches no JavaScript values.
func derivation(r *jsrt.Realm, args define.Args) func() []byte {
	create := requireDigest(r, "digest", args.At(4))
	password, salt := string(input(r, "password", args[0], jsrt.Undefined)), bytes.Clone(input(r, "salt", args[1], jsrt.Undefined))
	iterations, length := errs.Integer(r, "iterations", args[2], 1, math.MaxInt32), errs.Integer(r, "keylen", args[3], 0, math.MaxInt32)
	return func() []byte {
		key, _ := pbkdf2.Key(create, password, salt, int(iterations), int(length)) // it fails only for an empty key
		return key
	}
}

func deriveKeySync(r *jsrt.Realm, args define.Args) jsrt.Value {
	return buffer.New(r, derivation(r, args)())
}

func deriveKey(r *jsrt.Realm, args define.Args) jsrt.Value {
	work, callback := derivation(r, args), errs.Function(r, "callback", args.At(5))
	var key []byte
	node.Of(r).Go(func() { key = work() }, func() { r.Call2(callback, jsrt.Undefined, jsrt.Null, buffer.New(r, key)) })
	return jsrt.Undefined
}
