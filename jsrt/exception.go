package jsrt

import (
	"fmt"
	"strings"
)

// An Exception is a thrown value on its way up Go's stack as a panic. Any other panic is a bug in jsc, or the
// host ending the program, and no JavaScript catches it.
type Exception struct{ Value Value }

// Throw returns the exception that throws v, to panic with.
func Throw(v Value) *Exception { return &Exception{v} }

// Error describes the thrown value without running any JavaScript.
func (e *Exception) Error() string { return Describe(e.Value) }

// Try runs body, and returns the value that it throws, or the hole.
func (r *Realm) Try(body func()) (thrown Value) {
	open := len(r.iterators)
	if thrown = catch(body); !thrown.IsHole() {
		r.closeIterators(open)
	}
	return thrown
}

func catch(body func()) (thrown Value) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *Exception:
			thrown = cause.Value
		default:
			panic(cause)
		}
	}()
	body()
	return Hole
}

// ErrorClass is the class of objects that have an [[ErrorData]] slot.
var ErrorClass = ClassInfo{Name: "Error"}

// AllocateError returns an error object with no properties.
func (r *Realm) AllocateError(proto *Object) *Object {
	return r.emptyShape(proto, KindObject, &ErrorClass, defaultSlots).New()
}

// NewError returns an error that inherits from one of the error prototypes, with a message and a stack.
func (r *Realm) NewError(proto Intrinsic, message string) *Object {
	o := r.AllocateError(r.Intrinsic(proto))
	r.CaptureStack(o, nil)
	o.add(r, KeyMessage, Str(message), NonEnumerable)
	return o
}

// Errorf returns an exception that throws a new error, to panic with.
func (r *Realm) Errorf(proto Intrinsic, format string, args ...any) *Exception {
	return Throw(r.NewError(proto, fmt.Sprintf(format, args...)).Value())
}

// TypeError is Errorf for a TypeError.
func (r *Realm) TypeError(format string, args ...any) *Exception {
	return r.Errorf(TypeErrorPrototype, format, args...)
}

// RangeError is Errorf for a RangeError.
func (r *Realm) RangeError(format string, args ...any) *Exception {
	return r.Errorf(RangeErrorPrototype, format, args...)
}

// ReferenceError is Errorf for a ReferenceError.
func (r *Realm) ReferenceError(format string, args ...any) *Exception {
	return r.Errorf(ReferenceErrorPrototype, format, args...)
}

// SyntaxError is Errorf for a SyntaxError.
func (r *Realm) SyntaxError(format string, args ...any) *Exception {
	return r.Errorf(SyntaxErrorPrototype, format, args...)
}

// NewTypeError returns a TypeError whose message the compiler knew.
func (r *Realm) NewTypeError(message string) Value {
	return r.NewError(TypeErrorPrototype, message).Value()
}

// NewReferenceError returns a ReferenceError whose message the compiler knew.
func (r *Realm) NewReferenceError(message string) Value {
	return r.NewError(ReferenceErrorPrototype, message).Value()
}

// Describe shows a value as V8's error messages do. It runs no JavaScript.
func Describe(v Value) string {
	switch {
	case v.IsSymbol():
		return v.AsSymbol().String()
	case v.IsString():
		return v.AsString().WTF8()
	case !v.IsObject():
		return (*Realm)(nil).ToString(v).String()
	case v.IsCallable():
		return v.AsFunction().SourceText()
	case v.IsArray():
		return "[object Array]"
	}
	o := v.AsObject()
	if o.Class() == &ErrorClass {
		name, message := o.peek(KeyName), o.peek(KeyMessage)
		if name.IsString() && message.IsString() {
			return strings.TrimSuffix(Describe(name)+": "+Describe(message), ": ")
		}
	}
	if name := o.ConstructorName(); name != "" {
		return "#<" + name + ">"
	}
	return "[object Object]"
}

// ConstructorName returns the name of the constructor of o, or "", without running any JavaScript.
func (o *Object) ConstructorName() string {
	if constructor := o.peek(KeyConstructor); constructor.IsCallable() {
		return constructor.AsFunction().DisplayName()
	}
	return ""
}

// DescribeTyped shows a value with its type, as V8 does where it has no expression to quote.
func DescribeTyped(v Value) string {
	switch v.Kind() {
	case KindUndefined:
		return "undefined"
	case KindString:
		return `string "` + Describe(v) + `"`
	case KindNull, KindBoolean, KindNumber:
		return TypeOf(v).String() + " " + Describe(v)
	}
	return TypeOf(v).String()
}

// peek returns a data property of o or its prototypes without running any JavaScript, or else undefined.
func (o *Object) peek(key Key) Value {
	if holder, slot, _ := o.locate(key); holder != nil && holder.Slot(slot).Kind() != kindInternal {
		return *holder.Slot(slot)
	}
	return Undefined
}

// SourceText is Function.prototype.toString.
func (f *Function) SourceText() string {
	if info := f.Info(); info != nil {
		return info.Source.Text[info.Start:info.End]
	}
	name := ""
	if method := f.Method(); method != nil {
		name = method.Name
		if method.Symbol != nil {
			name = functionName(method.Symbol.Key())
		}
	}
	return "function " + name + "() { [native code] }"
}
