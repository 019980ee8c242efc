package lower

import (
	"slices"

	"github.com/jsc-go/jsc/lower/ir"
)

// maxJoined is the number of strings that one operation joins.
const maxJoined = 16

// joinConcatenations builds the result of a chain of + at once, without the strings in between. Each operand is
// still converted where it was:
//
//	"a" + x + "b"     Template "a" (ToAddend x) "b"
func joinConcatenations(f *ir.Func) {
	uses := users(f)
	continues := func(v *ir.Value) bool {
		if v.Op != ir.OpAdd || v.Type != ir.TypeString || len(uses[v.ID]) != 1 {
			return false
		}
		next := uses[v.ID][0]
		return next != nil && next.Op == ir.OpAdd && next.Args[0] == v && next.Block == v.Block
	}
	for _, b := range f.Blocks {
		parts, values := map[*ir.Value][]*ir.Value{}, b.Values
		b.Values = nil
		for _, v := range values {
			if v.Op == ir.OpAdd && b.Hot && (continues(v) || parts[v.Args[0]] != nil) {
				joined := parts[v.Args[0]]
				if joined == nil {
					joined = []*ir.Value{addend(f, v, 0)}
				}
				if joined = append(joined, addend(f, v, 1)); continues(v) && len(joined) < maxJoined {
					parts[v] = joined
					continue
				}
				v.Become(ir.OpTemplate, slices.Clip(joined)...)
			}
			b.Values = append(b.Values, v)
		}
	}
	f.Tidy()
}

// addend returns an operand of a concatenation as a string. One of the two is a string already, so their order is kept.
func addend(f *ir.Func, add *ir.Value, i int) *ir.Value {
	operand := add.Args[i]
	if operand.Type == ir.TypeString {
		return operand
	}
	converted := add.Block.Append(f.NewValue(ir.OpToAddend, operand))
	converted.Site = add.Site
	return converted
}
