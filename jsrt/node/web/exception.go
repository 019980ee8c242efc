package web

import (
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node/define"
)

var (
	hiddenName    = jsrt.StaticPrivateSymbol("name")
	hiddenMessage = jsrt.StaticPrivateSymbol("message")
)

type legacyCode struct{ name, constant string }

// legacyCodes is in the order of the codes, from 1.
var legacyCodes = []legacyCode{
	{"IndexSizeError", "INDEX_SIZE"}, {"DOMStringSizeError", "DOMSTRING_SIZE"}, {"HierarchyRequestError", "HIERARCHY_REQUEST"},
	{"WrongDocumentError", "WRONG_DOCUMENT"}, {"InvalidCharacterError", "INVALID_CHARACTER"}, {"NoDataAllowedError", "NO_DATA_ALLOWED"},
	{"NoModificationAllowedError", "NO_MODIFICATION_ALLOWED"}, {"NotFoundError", "NOT_FOUND"}, {"NotSupportedError", "NOT_SUPPORTED"},
	{"InUseAttributeError", "INUSE_ATTRIBUTE"}, {"InvalidStateError", "INVALID_STATE"}, {"SyntaxError", "SYNTAX"},
	{"InvalidModificationError", "INVALID_MODIFICATION"}, {"NamespaceError", "NAMESPACE"}, {"InvalidAccessError", "INVALID_ACCESS"},
	{"ValidationError", "VALIDATION"}, {"TypeMismatchError", "TYPE_MISMATCH"}, {"SecurityError", "SECURITY"}, {"NetworkError", "NETWORK"},
	{"AbortError", "ABORT"}, {"URLMismatchError", "URL_MISMATCH"}, {"QuotaExceededError", "QUOTA_EXCEEDED"}, {"TimeoutError", "TIMEOUT"},
	{"InvalidNodeTypeError", "INVALID_NODE_TYPE"}, {"DataCloneError", "DATA_CLONE"},
}

func (c *classes) defineException(r *jsrt.Realm) {
	class, prototype := c.define(r, "DOMException", 0, constructException, r.Intrinsic(jsrt.ErrorPrototype))
	class.SetPrototypeOf(r, r.Intrinsic(jsrt.FunctionPrototype))
	r.DefineAccessors(prototype, members, []jsrt.Accessor{
		{Name: "name", Get: getHidden(hiddenName)}, {Name: "message", Get: getHidden(hiddenMessage)}, {Name: "code", Get: getCode},
	})
	for i, code := range legacyCodes {
		class.Define(r, jsrt.NewKey(code.constant+"_ERR"), jsrt.Int(i+1), jsrt.Enumerable)
		prototype.Define(r, jsrt.NewKey(code.constant+"_ERR"), jsrt.Int(i+1), jsrt.Enumerable)
	}
	c.exception = prototype
}

// NewException returns a DOMException.
func NewException(r *jsrt.Realm, name, message string) jsrt.Value {
	return newException(r, classesOf(r).exception, jsrt.Str(name), jsrt.Str(message)).Value()
}

// IsException reports whether v is a DOMException.
func IsException(v jsrt.Value) bool { return v.IsObject() && !v.AsObject().Hidden(hiddenName).IsHole() }

func newException(r *jsrt.Realm, prototype *jsrt.Object, name, message jsrt.Value) *jsrt.Object {
	o := r.AllocateError(prototype)
	o.SetHidden(r, hiddenName, name)
	o.SetHidden(r, hiddenMessage, message)
	r.CaptureStack(o, nil)
	return o
}

func constructException(fn *jsrt.Function, _ int, newTarget, message, options, _ jsrt.Value) jsrt.Value {
	r, name := fn.Realm(), options
	text := func(v jsrt.Value, fallback string) jsrt.Value {
		if v.IsUndefined() {
			return jsrt.Str(fallback)
		}
		return r.ToString(v).Value()
	}
	if options.IsObject() {
		name = define.Option(r, options, "name")
	}
	o := newException(r, r.PrototypeFromConstructor(newTarget, jsrt.ErrorPrototype), text(name, "Error"), text(message, ""))
	if cause := jsrt.NewKey("cause"); options.IsObject() && options.AsObject().HasProperty(r, cause) {
		o.Define(r, cause, r.GetV(options, cause), jsrt.NonEnumerable)
	}
	return o.Value()
}

func hiddenOf(r *jsrt.Realm, this jsrt.Value, name *jsrt.Symbol) jsrt.Value {
	if !IsException(this) {
		panic(r.TypeError(`Value of "this" must be of DOMException`))
	}
	return this.AsObject().Hidden(name)
}

func getHidden(name *jsrt.Symbol) jsrt.Code {
	return func(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
		return hiddenOf(fn.Realm(), this, name)
	}
}

func getCode(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
	name := hiddenOf(fn.Realm(), this, hiddenName).AsString().String()
	return jsrt.Int(1 + slices.IndexFunc(legacyCodes, func(code legacyCode) bool { return code.name == name }))
}
