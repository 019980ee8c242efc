package ir

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/jsc-go/jsc/internal/jsnum"
)

// DisplayName returns what listings call f.
func (f *Func) DisplayName() string {
	switch {
	case f.Label != "":
		return f.Label
	case f.Name != "":
		return f.Name
	}
	return "anonymous"
}

// String returns a listing of f, followed by that of its typed version.
func (f *Func) String() string {
	var out strings.Builder
	fmt.Fprintf(&out, "func %s #%d (%s, %s)\n", f.DisplayName(), f.Index, f.Source.Name, f.Tier)
	for _, b := range f.Blocks {
		out.WriteString(b.String() + ":")
		if len(b.Preds) > 0 {
			out.WriteString(" <- " + join(b.Preds))
		}
		if b.Region != nil {
			fmt.Fprintf(&out, " (try %d)", b.Region.Depth)
		}
		out.WriteString("\n")
		for _, list := range [...][]*Value{b.Phis, b.Values} {
			for _, v := range list {
				out.WriteString("\t" + v.Definition() + "\n")
			}
		}
		out.WriteString("\t" + b.Kind.String())
		if b.Control != nil {
			out.WriteString(" " + b.Control.String())
		}
		if len(b.Succs) > 0 {
			out.WriteString(" -> " + join(b.Succs))
		}
		out.WriteString("\n")
	}
	if f.Typed != nil {
		out.WriteString(f.Typed.String())
	}
	return out.String()
}

func join[T fmt.Stringer](items []T) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = item.String()
	}
	return strings.Join(texts, " ")
}

func (b *Block) String() string { return "b" + strconv.Itoa(b.ID) }

// String returns v as an operand.
func (v *Value) String() string {
	if !v.IsConstant() {
		return "v" + strconv.Itoa(v.ID)
	}
	switch aux := v.Aux.(type) {
	case bool:
		return strconv.FormatBool(aux)
	case float64:
		if aux == 0 && v.Type == TypeFloat {
			return "-0"
		}
		return jsnum.Format(aux)
	case string:
		return fmt.Sprintf("%.60q", aux)
	}
	return strings.ToLower(v.Op.String())
}

// Definition returns the line of a listing that defines v, as in
//
//	v7 = Add v3 1 : int [1, 100] ~ likely // name
func (v *Value) Definition() string {
	parts := []string{v.Op.String()}
	switch aux := v.Aux.(type) {
	case nil, *Env:
	case *Var:
		parts = append(parts, "{"+aux.Name+"}")
	case *Func:
		parts = append(parts, fmt.Sprintf("{%s #%d}", aux.DisplayName(), aux.Index))
	case *Layout:
		parts = append(parts, "{"+strings.Join(aux.Names, " ")+"}")
	default:
		parts = append(parts, fmt.Sprintf("{%v}", aux))
	}
	if len(v.Args) > 0 {
		parts = append(parts, join(v.Args))
	}
	if v.Type != TypeNone {
		parts = append([]string{v.String(), "="}, append(parts, ":", v.Type.String())...)
	}
	if v.Type == TypeInt && v.Range != SafeRange {
		parts = append(parts, fmt.Sprintf("[%d, %d]", v.Range.Low, v.Range.High))
	}
	if guess := v.Guess.Type; guess != TypeNone && guess&v.Type != v.Type {
		parts = append(parts, "~", guess.String()+map[bool]string{false: "|?"}[v.Guess.Closed])
	}
	if layout := v.Guess.Layout; layout != nil && v.Type != TypeStruct {
		parts = append(parts, "~", "{"+strings.Join(layout.Names, " ")+"}")
	}
	if s := v.State; s != nil {
		parts = append(parts, fmt.Sprintf("else %s+%d(%s)", s.Point.Block, s.Point.Index, join(s.Values)))
	}
	if v.Name != "" {
		parts = append(parts, "//", v.Name)
	}
	return strings.Join(parts, " ")
}
