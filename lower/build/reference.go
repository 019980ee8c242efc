package build

import (
	"fmt"
	"math"

	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/internal/jsstr"
	"github.com/jsc-go/jsc/lower/ir"
)

// A reference is a variable or a property whose base and key have been evaluated.
type reference interface {
	get(b *builder) *ir.Value
	set(b *builder, v *ir.Value)
}

// reference evaluates the target of an assignment. If it will be both read and written, its key is converted once.
func (b *builder) reference(target ast.Node, reads bool) reference {
	switch target := target.(type) {
	case *ast.Identifier:
		return b.resolve(target)
	case *ast.Call:
		b.expr(target)
		b.throw(b.emit(ir.OpNewReferenceError, b.f.Text("Invalid left-hand side in assignment")))
		return &propertyReference{base: b.f.Undefined(), key: b.f.Undefined()}
	}
	ref := b.property(target.(ast.Expr))
	if reads && ref.private == nil && !ref.key.IsConstant() {
		ref.key = b.emit(ir.OpReferenceKey, ref.base, ref.key)
	}
	return ref
}

// A nameReference is a variable.
type nameReference struct {
	id *ast.Identifier
	// object is the with object or eval's variables that has the name, or the hole. It is nil where there can be none.
	object *ir.Value
	// receiver is the this of a call of the name.
	receiver *ir.Value
}

// resolve looks for a name in the dynamic scopes between here and its binding.
func (b *builder) resolve(id *ast.Identifier) *nameReference {
	ref := &nameReference{id: id, receiver: b.f.Undefined()}
	var object, receiver *variable
	var found *ir.Block
	b.at(id)
	for scope := b.scope; scope != nil && (id.Binding == nil || scope != id.Binding.Scope); scope = scope.Parent {
		if !scope.Dynamic {
			continue
		}
		if found == nil {
			object, receiver, found = b.newVariable(""), b.newVariable(""), b.newBlock()
			b.define(object, b.f.Hole())
			b.define(receiver, b.f.Undefined())
		}
		candidate := b.load(scope.Object)
		b.when(b.emit(ir.OpWithHas, candidate, b.f.Text(id.Name)), func() {
			b.define(object, candidate)
			if scope.Kind == ast.ScopeWith {
				b.define(receiver, candidate)
			}
			b.jump(found)
		})
	}
	if found != nil {
		b.fallInto(found)
		ref.object, ref.receiver = b.read(object), b.read(receiver)
	}
	return ref
}

// access emits static for the binding or global, or else dynamic for the object that has the name.
func (ref *nameReference) access(b *builder, static, dynamic func() *ir.Value) *ir.Value {
	b.at(ref.id)
	if ref.object == nil {
		return static()
	}
	return b.choose(b.emit(ir.OpIsHole, ref.object), static, dynamic)
}

func (ref *nameReference) get(b *builder) *ir.Value { return ref.read(b, ir.OpGetGlobal) }

func (ref *nameReference) read(b *builder, getGlobal ir.Op) *ir.Value {
	name := ref.id.Name
	return ref.access(b, func() *ir.Value {
		switch {
		case ref.id.Binding != nil:
			return b.use(ref.id.Binding)
		case name == "undefined":
			return b.f.Undefined()
		case name == "NaN":
			return b.f.Number(math.NaN())
		case name == "Infinity":
			return b.f.Number(math.Inf(1))
		}
		return b.emit(getGlobal, b.f.Text(name))
	}, func() *ir.Value {
		return b.emit(ir.OpWithGet, ref.object, b.f.Text(name), b.f.Bool(b.strict))
	})
}

func (ref *nameReference) set(b *builder, v *ir.Value) {
	name, strict := b.f.Text(ref.id.Name), b.f.Bool(b.strict)
	ref.access(b, func() *ir.Value {
		if ref.id.Binding == nil {
			b.emit(ir.OpSetGlobal, v, name, strict)
		} else {
			b.assign(ref.id.Binding, v)
		}
		return v
	}, func() *ir.Value {
		b.emit(ir.OpWithSet, ref.object, v, name, strict)
		return v
	})
}

func (ref *nameReference) delete(b *builder) *ir.Value {
	name := b.f.Text(ref.id.Name)
	return ref.access(b, func() *ir.Value {
		if ref.id.Binding != nil {
			return b.f.Bool(false)
		}
		return b.emit(ir.OpDeleteGlobal, name)
	}, func() *ir.Value { return b.emit(ir.OpDeleteKeyed, ref.object, name) })
}

// A propertyReference is base[key], base.#private, or super[key].
type propertyReference struct {
	base, key *ir.Value
	private   *ir.Value
	this      *ir.Value // set for super
	offset    int32
}

// property evaluates the base and the key of a member expression.
func (b *builder) property(e ast.Expr) *propertyReference {
	ref := new(propertyReference)
	var object ast.Expr
	var optional bool
	switch e := e.(type) {
	case *ast.Member:
		object, optional, ref.offset = e.Object, e.Optional, e.NameStart
	case *ast.Index:
		object, optional, ref.offset = e.Object, e.Optional, e.Index.Range().Start-1
	case *ast.PrivateMember:
		object, optional, ref.offset = e.Object, e.Optional, e.Name.Start
	default:
		panic(fmt.Sprintf("%T is not a reference", e))
	}
	super, isSuper := object.(*ast.Super)
	if isSuper {
		b.at(super)
		ref.this = b.use(super.This)
	} else {
		ref.base = b.shortCircuit(b.expr(object), optional)
	}
	switch e := e.(type) {
	case *ast.Member:
		ref.key = b.f.Text(e.Name)
	case *ast.Index:
		ref.key = b.expr(e.Index)
	case *ast.PrivateMember:
		ref.private = b.use(e.Name.Binding)
	}
	if isSuper {
		ref.base = b.emit(ir.OpSuperBase, b.use(super.Self))
	}
	return ref
}

// shortCircuit skips the rest of an optional chain if the link is optional and v is nullish.
func (b *builder) shortCircuit(v *ir.Value, optional bool) *ir.Value {
	if optional {
		present := b.newBlock()
		b.branch(b.emit(ir.OpIsNullish, v), b.chainEnd, present)
		b.continueIn(present)
	}
	return v
}

// isName reports whether key is a constant that the operations on named properties take.
func isName(key *ir.Value) bool { return key.Op == ir.OpString && !jsstr.IsIndex(key.Text()) }

func (ref *propertyReference) get(b *builder) *ir.Value { return ref.read(b, ir.OpGetNamed) }

func (ref *propertyReference) read(b *builder, getNamed ir.Op) *ir.Value {
	b.offset = ref.offset
	switch {
	case ref.this != nil:
		return b.emit(ir.OpGetSuper, ref.base, ref.key, ref.this)
	case ref.private != nil:
		return b.emit(ir.OpGetPrivate, ref.base, ref.private)
	case !isName(ref.key):
		return b.emit(ir.OpGetKeyed, ref.base, ref.key)
	case ref.key.Text() == "length":
		return b.emit(ir.OpGetLength, ref.base)
	}
	return b.emit(getNamed, ref.base, ref.key)
}

func (b *builder) getNamed(base *ir.Value, name string) *ir.Value {
	return (&propertyReference{base: base, key: b.f.Text(name), offset: b.offset}).get(b)
}

// byMode returns the variant of an operation for sloppy or for strict code.
func (b *builder) byMode(sloppy, strict ir.Op) ir.Op {
	if b.strict {
		return strict
	}
	return sloppy
}

func (ref *propertyReference) set(b *builder, v *ir.Value) {
	b.offset = ref.offset
	switch {
	case ref.this != nil:
		b.emit(ir.OpSetSuper, ref.base, ref.key, v, ref.this, b.f.Bool(b.strict))
	case ref.private != nil:
		b.emit(ir.OpSetPrivate, ref.base, ref.private, v)
	case isName(ref.key):
		b.emit(b.byMode(ir.OpSetNamed, ir.OpSetNamedStrict), ref.base, v, ref.key)
		label(v, ref.key.Text())
	default:
		b.emit(b.byMode(ir.OpSetKeyed, ir.OpSetKeyedStrict), ref.base, ref.key, v)
	}
}

// label names an anonymous function, for listings and stack traces, after the property that it is stored in.
func label(v *ir.Value, name string) {
	if v.Op == ir.OpClosure && v.Func().Name == "" && v.Func().Label == "" {
		v.Func().Label = name
	}
}

func (b *builder) delete(e ast.Expr) *ir.Value {
	switch e := e.(type) {
	case *ast.Identifier:
		return b.resolve(e).delete(b)
	case *ast.Chain:
		return b.chain(b.f.Bool(true), func() *ir.Value { return b.delete(e.Expr) })
	case *ast.Member, *ast.Index:
		ref := b.property(e)
		b.offset = ref.offset
		if ref.this != nil {
			b.throw(b.emit(ir.OpNewReferenceError, b.f.Text("Unsupported reference to 'super'")))
		}
		return b.emit(b.byMode(ir.OpDeleteKeyed, ir.OpDeleteKeyedStrict), ref.base, ref.key)
	}
	b.expr(e)
	return b.f.Bool(true)
}

// chain emits an optional chain, whose value is skipped if it short-circuits.
func (b *builder) chain(skipped *ir.Value, body func() *ir.Value) *ir.Value {
	outer, result := b.chainEnd, b.newVariable("")
	b.chainEnd = b.newBlock()
	b.define(result, skipped)
	b.define(result, body())
	b.fallInto(b.chainEnd)
	b.chainEnd = outer
	return b.read(result)
}
