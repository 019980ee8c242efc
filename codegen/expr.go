package codegen

import (
	"math"
	"slices"
	"strconv"

	"github.com/dave/jennifer/jen"

	"github.com/jsc-go/jsc/lower/ir"
)

// A rep is the Go type that holds a value.
type rep uint8

const (
	repValue rep = iota
	repFloat
	repInt
	repBool
	repOther // an environment, a struct, a slice, or a part of an expression
)

func repOf(t ir.Type) rep {
	switch {
	case t == ir.TypeInt:
		return repInt
	case t.Is(ir.TypeNumber):
		return repFloat
	case t == ir.TypeBoolean:
		return repBool
	case t.May(ir.TypeEnv | ir.TypeFloats | ir.TypeStruct):
		return repOther
	}
	return repValue
}

// An expr is a Go expression. Unlike a jen.Statement it is immutable, and knows when it needs parentheses.
type expr struct {
	code       jen.Code
	rep        rep
	precedence int    // of its operator; zero for a primary expression
	conjuncts  []expr // of &&
	negation   *expr  // if it is known to have a simpler one than !(e)
}

const unaryPrecedence = 6

var precedences = map[string]int{
	"*": 5, "/": 5, "%": 5, "<<": 5, ">>": 5, "&": 5, "+": 4, "-": 4, "|": 4, "^": 4,
	"==": 3, "!=": 3, "<": 3, "<=": 3, ">": 3, ">=": 3, "&&": 2, "||": 1,
}

func rt(name string) *jen.Statement { return jen.Qual(runtimePath, name) }

func integer[T ~int | ~int32 | ~uint8 | ~uint32](n T) jen.Code { return jen.Id(strconv.Itoa(int(n))) }

func id(name string) expr { return expr{code: jen.Id(name), rep: repOther} }

func literal[T ~int | ~uint8 | ~uint32](n T) expr { return expr{code: integer(n), rep: repInt} }

// global returns a name of the runtime.
func global(name string) expr { return expr{code: rt(name), rep: repOther} }

func (e expr) as(r rep) expr {
	e.rep = r
	return e
}

// above returns e in parentheses unless it binds tighter than the given precedence.
func (e expr) above(precedence int) *jen.Statement {
	if e.precedence != 0 && e.precedence <= precedence {
		return jen.Parens(e.code)
	}
	return jen.Add(e.code)
}

func (e expr) dot(name string) expr {
	return expr{code: e.above(unaryPrecedence).Dot(name), rep: repOther}
}

func (e expr) at(index expr) expr {
	return expr{code: e.above(unaryPrecedence).Index(index.code), rep: repOther}
}

func (e expr) call(args ...expr) expr {
	codes := make([]jen.Code, len(args))
	for i, arg := range args {
		codes[i] = arg.code
	}
	return expr{code: e.above(unaryPrecedence).Call(codes...), rep: repOther}
}

func (e expr) method(name string, args ...expr) expr { return e.dot(name).call(args...) }

func (e expr) prefix(operator string) expr {
	return expr{code: jen.Op(operator).Add(e.above(unaryPrecedence)), rep: e.rep, precedence: unaryPrecedence}
}

func (e expr) binary(operator string, right expr) expr {
	precedence := precedences[operator]
	return expr{code: e.above(precedence - 1).Op(operator).Add(right.above(precedence)), rep: e.rep, precedence: precedence}
}

var complements = map[string]string{"==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}

// compare returns a comparison. Because of NaN, an ordering of floats has no complement.
func (e expr) compare(operator string, right expr) expr {
	result := e.above(precedences[operator]).Op(operator).Add(right.above(precedences[operator]))
	comparison := expr{code: result, rep: repBool, precedence: precedences[operator]}
	if e.rep != repFloat || operator == "==" || operator == "!=" {
		complement := e.above(precedences[operator]).Op(complements[operator]).Add(right.above(precedences[operator]))
		comparison.negation = &expr{code: complement, rep: repBool, precedence: precedences[operator]}
	}
	return comparison
}

func (e expr) not() expr {
	negation := e.prefix("!").as(repBool)
	if e.negation != nil {
		negation = *e.negation
	}
	negation.negation = &e
	return negation
}

func (e expr) and(others ...expr) expr {
	for _, other := range others {
		conjuncts := slices.Concat(e.parts(), other.parts())
		e = e.binary("&&", other)
		e.conjuncts = conjuncts
	}
	return e.as(repBool)
}

// parts returns the conditions that must all hold for e to.
func (e expr) parts() []expr {
	if e.conjuncts == nil {
		return []expr{e}
	}
	return e.conjuncts
}

func (e expr) or(other expr) expr { return e.binary("||", other).as(repBool) }

// cast converts an unsafe.Pointer to a pointer to the named type.
func (e expr) cast(name expr) expr { return name.prefix("*").call(e) }

func (e expr) unsafePointer() expr { return expr{code: jen.Qual("unsafe", "Pointer")}.call(e) }

// to converts e to another representation, which must be able to hold its value.
func (e expr) to(target rep) expr {
	switch {
	case e.rep == target || target == repOther:
		return e
	case target == repValue:
		return global([...]string{repFloat: "Number", repInt: "Int", repBool: "Bool"}[e.rep]).call(e).as(repValue)
	case target == repBool:
		return e.to(repValue).method("Truthy").as(repBool)
	case e.rep == repValue || e.rep == repBool:
		return e.to(repValue).method("Float").as(repFloat).to(target)
	case target == repFloat:
		return id("float64").call(e).as(repFloat)
	}
	return id("int").call(e).as(repInt)
}

// constant returns a constant in the given representation.
func (u *unitWriter) constant(v *ir.Value, target rep) expr {
	switch v.Op {
	case ir.OpNoEnv:
		return id("nil")
	case ir.OpString:
		return id(u.text(v.Text())).method("Value").as(repValue).to(target)
	case ir.OpBool:
		if target == repValue {
			return global(capitalised(v.String())).as(repValue)
		}
		return id(v.String()).as(repBool).to(target)
	case ir.OpNumber:
		if target == repInt {
			// Any other number is asked for as an integer only behind a guard that always fails.
			return number(float64(v.Int())).as(repInt)
		}
		return number(v.Aux.(float64)).to(target)
	}
	return global(v.Op.String()).as(repValue).to(target)
}

// number returns a float64. Go has no constant for NaN, the infinities or -0.
func number(f float64) expr {
	switch {
	case math.IsNaN(f):
		return global("NaN").call().as(repFloat)
	case f == 0 && math.Signbit(f):
		return global("NegativeZero").call().as(repFloat)
	case f < 0:
		return number(-f).prefix("-")
	case math.IsInf(f, 1):
		return global("Infinity").call().as(repFloat)
	case f == math.Trunc(f) && f < 1<<62:
		return literal(int(f)).as(repFloat)
	}
	return id(strconv.FormatFloat(f, 'g', -1, 64)).as(repFloat)
}
