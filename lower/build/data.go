package build

import (
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/internal/literal"
)

// minDataValues is the size from which a constant literal becomes data. A smaller one is quicker to evaluate as
// code, and has a layout that inference can see.
const minDataValues = 32

// encodeData encodes an array or object literal that is large and holds only constants.
func encodeData(e ast.Expr) (string, bool) {
	var encoder dataEncoder
	if !encoder.value(e) || encoder.count < minDataValues {
		return "", false
	}
	return encoder.Encoding(), true
}

type dataEncoder struct {
	literal.Writer
	count int
}

func (w *dataEncoder) value(e ast.Expr) bool {
	w.count++
	switch e := e.(type) {
	case *ast.NullLiteral:
		w.Tag(literal.Null)
	case *ast.BooleanLiteral:
		w.boolean(e.Value)
	case *ast.NumberLiteral:
		w.Number(e.Value)
	case *ast.StringLiteral:
		w.String(e.Value)
	case *ast.Unary:
		return w.unary(e)
	case *ast.ArrayLiteral:
		w.Counted(literal.Array, len(e.Elements))
		for _, element := range e.Elements {
			if !w.value(element) {
				return false
			}
		}
	case *ast.ObjectLiteral:
		w.Counted(literal.Object, len(e.Properties))
		for _, property := range e.Properties {
			name, ok := ast.KeyName(property.Key)
			if w.String(name); !ok || property.Kind != ast.PropertyValue || !w.value(property.Value) {
				return false
			}
		}
	default:
		return false
	}
	return true
}

// unary encodes a negative number, or what minifiers write for true, false and undefined.
func (w *dataEncoder) unary(e *ast.Unary) bool {
	number, ok := e.Operand.(*ast.NumberLiteral)
	switch {
	case ok && e.Op == ast.Negate:
		w.Number(-number.Value)
	case ok && e.Op == ast.Not:
		w.boolean(number.Value == 0)
	case ok && e.Op == ast.Void:
		w.Tag(literal.Undefined)
	default:
		return false
	}
	return true
}

func (w *dataEncoder) boolean(value bool) {
	if value {
		w.Tag(literal.True)
	} else {
		w.Tag(literal.False)
	}
}
