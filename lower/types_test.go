package lower

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/jsc-go/jsc/frontend/graph"
	"github.com/jsc-go/jsc/internal/testtree"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin"
	"github.com/jsc-go/jsc/lower/ir"
)

// performInRuntime has the runtime do an operation whose operands are all values.
func performInRuntime(r *jsrt.Realm, op ir.Op, args ...jsrt.Value) jsrt.Value {
	var in []reflect.Value
	for _, arg := range args {
		in = append(in, reflect.ValueOf(arg))
	}
	switch result := reflect.ValueOf(r).MethodByName(op.Info().Runtime()).Call(in)[0].Interface().(type) {
	case bool:
		return jsrt.Bool(result)
	case float64:
		return jsrt.Number(result)
	default:
		return result.(jsrt.Value)
	}
}

func (t rangedType) contains(n float64) bool {
	if n != math.Trunc(n) || math.Abs(n) > float64(ir.SafeRange.High) || n == 0 && math.Signbit(n) {
		return t.May(ir.TypeFloat)
	}
	return t.May(ir.TypeInt) && t.Low <= int64(n) && int64(n) <= t.High
}

// edgeInteger draws safe integers next to the powers of two at which operators change their ways.
var edgeInteger = rapid.Custom(func(t *rapid.T) int64 {
	power := rapid.SampledFrom([]int{0, 1, 2, 5, 8, 16, 26, 30, 31, 32, 52, 53}).Draw(t, "power")
	n := int64(1)<<power + rapid.Int64Range(-2, 1).Draw(t, "offset")
	return min(n, ir.SafeRange.High) * rapid.SampledFrom([]int64{1, 1, -1}).Draw(t, "sign")
})

func TestOperatorRangesContainResults(t *testing.T) {
	r := jsrt.NewAgent().NewRealm(&builtin.Library)
	operand := func(t *rapid.T) (rangedType, []int64) {
		members := rapid.SliceOfN(edgeInteger, 1, 4).Draw(t, "members")
		low, high := slices.Min(members), slices.Max(members)
		members = append(members, max(low, min(0, high)), rapid.Int64Range(low, high).Draw(t, "inner"))
		return integers(ir.Range{Low: low, High: high}), members
	}
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			a, xs := operand(t)
			b, ys := operand(t)
			for op := ir.OpAdd; isArithmetic(op); op++ {
				arity := len(op.Info().Operands)
				proven := arithmeticType(op, a, []rangedType{a, b}[arity-1])
				for _, x := range xs {
					for _, y := range ys {
						args := []jsrt.Value{jsrt.Number(float64(x)), jsrt.Number(float64(y))}[:arity]
						if got := performInRuntime(r, op, args...).Float(); !proven.contains(got) {
							t.Fatalf("%s(%d, %d) is %v, outside %s %v", op, x, y, got, proven.Type, proven.Range)
						}
					}
				}
			}
		}
	})
}

// TestProvenRangesContainResults runs random loops and branches, and checks every value on the way.
func TestProvenRangesContainResults(t *testing.T) {
	r := jsrt.NewAgent().NewRealm(&builtin.Library)
	rapid.Check(t, func(rt *rapid.T) {
		body := "let a = p | 0, b = p & 255, c = 1;\n" + randomStatement(rt, 3) + randomStatement(rt, 3) + "return a + b + c;"
		g, err := graph.Load([]string{testtree.Write(t, "-- f.js --\nexports.f = function f(p) {\n"+body+"}") + "/f.js"}, graph.Options{})
		if err != nil {
			rt.Fatal(err)
		}
		lowered, err := Lower(g.Packages[0].Modules, Options{Tier: "compact", Verify: true})
		if err != nil {
			rt.Fatal(err)
		}
		proven := lowered.Funcs[1]
		rt.Log(body, "\n", proven)
		for _, p := range rapid.SliceOfN(edgeInteger, 5, 5).Draw(rt, "arguments") {
			runAndCheck(rt, r, proven, jsrt.Number(float64(p)))
		}
	})
}

var randomVariable = rapid.SampledFrom([]string{"a", "b", "c"})

func randomExpression(t *rapid.T, depth int) string {
	switch rapid.IntRange(0, 1+2*min(depth, 1)).Draw(t, "expression") {
	case 0:
		return randomVariable.Draw(t, "variable")
	case 1:
		return fmt.Sprintf("(%d)", edgeInteger.Draw(t, "constant"))
	}
	operator := rapid.SampledFrom([]string{"+", "-", "*", "%", "&", "|", "^", "<<", ">>", ">>>", "+ -", "& ~"}).Draw(t, "operator")
	return fmt.Sprintf("(%s %s %s)", randomExpression(t, depth-1), operator, randomExpression(t, depth-1))
}

func randomStatement(t *rapid.T, depth int) string {
	v := randomVariable.Draw(t, "variable")
	kind := rapid.IntRange(0, 3*min(depth, 1)).Draw(t, "statement")
	if kind == 0 {
		return fmt.Sprintf("%s = %s;\n", v, randomExpression(t, 2))
	}
	test := v + rapid.SampledFrom([]string{" < ", " <= ", " > ", " >= "}).Draw(t, "comparison") + randomExpression(t, 1)
	if kind == 1 {
		return fmt.Sprintf("if (%s) {\n%s} else {\n%s}\n", test, randomStatement(t, depth-1), randomStatement(t, depth-1))
	}
	step := rapid.SampledFrom([]string{"++", "--", " += 3", " *= 2"}).Draw(t, "step")
	return fmt.Sprintf("for (; %s; %s%s) {\n%s}\n", test, v, step, randomStatement(t, depth-1))
}

// runAndCheck runs the start of a function of numbers, which may never end.
func runAndCheck(t *rapid.T, r *jsrt.Realm, f *ir.Func, argument jsrt.Value) {
	results := make([]jsrt.Value, f.NumValues())
	read := func(args ...*ir.Value) (values []jsrt.Value) {
		for _, arg := range args {
			if arg.Op == ir.OpNumber {
				results[arg.ID] = jsrt.Number(arg.Aux.(float64))
			}
			values = append(values, results[arg.ID])
		}
		return values
	}
	write := func(v *ir.Value, result jsrt.Value) {
		if results[v.ID] = result; result.IsNumber() && !typeOf(v).contains(result.Float()) {
			t.Fatalf("got %v for %s", result.Float(), v.Definition())
		}
	}
	b := f.Blocks[0]
	for range 300 {
		for _, v := range b.Values {
			if v.Op == ir.OpParam {
				write(v, argument)
			} else {
				write(v, performInRuntime(r, v.Op, read(v.Args...)...))
			}
		}
		if b.Kind == ir.Return {
			return
		}
		next := b.Succs[0]
		if b.Kind == ir.Branch && !results[b.Control.ID].Truthy() {
			next = b.Succs[1]
		}
		var inputs []jsrt.Value
		for _, phi := range next.Phis {
			inputs = append(inputs, read(phi.Args[slices.Index(next.Preds, b)])...)
		}
		for i, phi := range next.Phis {
			write(phi, inputs[i])
		}
		b = next
	}
}
