package build

import (
	"slices"

	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/lower/ir"
)

// callee evaluates the function of a call, and its receiver. It leaves the position at that of the call.
func (b *builder) callee(e ast.Expr) (function, receiver *ir.Value) {
	switch e := e.(type) {
	case *ast.Identifier:
		ref := b.resolve(e)
		return ref.get(b), ref.receiver
	case *ast.Member, *ast.Index, *ast.PrivateMember:
		ref := b.property(e)
		if receiver = ref.this; receiver == nil {
			receiver = ref.base
		}
		return ref.read(b, ir.OpGetNamedMethod), receiver
	case *ast.Chain:
		this := b.newVariable("")
		b.define(this, b.f.Undefined())
		function = b.chain(b.f.Undefined(), func() *ir.Value {
			function, receiver := b.callee(e.Expr)
			b.define(this, receiver)
			return function
		})
		return function, b.read(this)
	}
	return b.expr(e), b.f.Undefined()
}

func (b *builder) call(e *ast.Call) *ir.Value {
	if super, ok := e.Callee.(*ast.Super); ok {
		return b.superCall(super, e.Args)
	}
	function, receiver := b.callee(e.Callee)
	offset := b.offset
	switch e.Callee.(type) {
	case *ast.Identifier, *ast.Member, *ast.PrivateMember:
	default:
		offset = e.ArgsStart
	}
	b.shortCircuit(function, e.Optional)
	if e.DirectEval {
		args := b.array(e.Args)
		b.offset = offset
		return b.emit(ir.OpCallEval, function, receiver, args, b.env(), b.f.Text(b.encodeScope(e.Context)))
	}
	return b.invoke(ir.OpCall, ir.OpCallSpread, e.Callee, offset, e.Args, function, receiver)
}

// maxListedOperands is the number of arguments or elements beyond which they are collected in an array one by
// one, so that a huge list does not keep all of its values alive at once.
const maxListedOperands = 64

func needsArray(list []ast.Expr) bool {
	return len(list) > maxListedOperands || slices.ContainsFunc(list, isSpread)
}

func isSpread(e ast.Expr) bool {
	_, ok := e.(*ast.Spread)
	return ok
}

// invoke evaluates args, and emits a call or a construction with the given first operands.
func (b *builder) invoke(op, spread ir.Op, callee ast.Expr, offset int32, args []ast.Expr, operands ...*ir.Value) *ir.Value {
	if needsArray(args) {
		op, operands = spread, append(operands, b.array(args))
	} else {
		for _, arg := range args {
			operands = append(operands, b.expr(arg))
		}
	}
	b.offset = offset
	v := b.emit(op, operands...)
	v.Site.Subject = subject(callee)
	return v
}

func (b *builder) construct(e *ast.New) *ir.Value {
	constructor := b.expr(e.Callee)
	return b.invoke(ir.OpConstruct, ir.OpConstructSpread, e.Callee, e.Start, e.Args, constructor, constructor)
}

func (b *builder) superCall(super *ast.Super, args []ast.Expr) *ir.Value {
	self := b.use(super.Self)
	parent := b.emit(ir.OpSuperConstructor, self)
	instance := b.invoke(ir.OpConstruct, ir.OpConstructSpread, super, super.Start, args, parent, b.use(super.NewTarget))
	return b.bindThis(super.This, self, instance)
}

// forwardToSuper is the body of a derived class's default constructor, which iterates over nothing.
func (b *builder) forwardToSuper() {
	self := b.use(b.function.Self)
	instance := b.emit(ir.OpConstructSpread, b.emit(ir.OpSuperConstructor, self), b.use(b.function.NewTarget), b.defaultArguments)
	b.bindThis(b.function.This, self, instance)
}

func (b *builder) bindThis(this *ast.Binding, constructor, instance *ir.Value) *ir.Value {
	b.emit(ir.OpCheckThisUnbound, b.load(this))
	b.initialize(this, instance)
	var class *ast.Class
	if function := this.Scope.Function; function != nil {
		class = function.Class
	}
	b.runInitializer(class, constructor, instance)
	return instance
}

func (b *builder) taggedTemplate(e *ast.TaggedTemplate) *ir.Value {
	function, receiver := b.callee(e.Tag)
	var cooked, raw []*ir.Value
	for _, element := range e.Template.Quasis {
		text := b.f.Text(element.Cooked)
		if element.Invalid {
			text = b.f.Undefined()
		}
		cooked, raw = append(cooked, text), append(raw, b.f.Text(element.Raw))
	}
	operands := []*ir.Value{function, receiver, b.emit(ir.OpTemplateObject, append(cooked, raw...)...)}
	for _, substitution := range e.Template.Exprs {
		operands = append(operands, b.expr(substitution))
	}
	b.at(e.Template)
	v := b.emit(ir.OpCall, operands...)
	v.Site.Subject = subject(e.Tag)
	return v
}

func (b *builder) importCall(e *ast.ImportCall) *ir.Value {
	specifier, options := b.expr(e.Specifier), b.f.Undefined()
	if e.Options != nil {
		options = b.expr(e.Options)
	}
	b.at(e)
	return b.emit(ir.OpImport, specifier, options)
}
