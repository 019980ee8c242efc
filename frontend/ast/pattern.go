package ast

// ArrayPattern is [a, , b = 1, ...c] as a target.
type ArrayPattern struct {
	Span
	Elements []Pattern    // nil for a hole
	Rest     *RestElement // may be nil
}

// ObjectPattern is {a, b: c = 1, ...d} as a target.
type ObjectPattern struct {
	Span
	Properties []*PatternProperty
	Rest       *RestElement // may be nil
}

// PatternProperty is a member of an ObjectPattern.
type PatternProperty struct {
	Span
	Key       Expr // as in Property
	Value     Pattern
	Computed  bool
	Shorthand bool
}

// AssignPattern is a target with a default value.
type AssignPattern struct {
	Span
	Target  Pattern
	Default Expr
}

// RestElement is ...Target, at the end of a pattern or of parameters.
type RestElement struct {
	Span
	Target Pattern
}

// Targets calls visit for each variable or member that a pattern writes, in source order.
func Targets(pattern Pattern, visit func(Pattern)) {
	var rest *RestElement
	switch pattern := pattern.(type) {
	case nil:
	case *AssignPattern:
		Targets(pattern.Target, visit)
	case *ArrayPattern:
		for _, element := range pattern.Elements {
			Targets(element, visit)
		}
		rest = pattern.Rest
	case *ObjectPattern:
		for _, property := range pattern.Properties {
			Targets(property.Value, visit)
		}
		rest = pattern.Rest
	default:
		visit(pattern)
	}
	if rest != nil {
		Targets(rest.Target, visit)
	}
}

// BoundNames calls visit for each identifier that a pattern declares or assigns, in source order.
func BoundNames(pattern Pattern, visit func(*Identifier)) {
	Targets(pattern, func(target Pattern) {
		if id, ok := target.(*Identifier); ok {
			visit(id)
		}
	})
}

func (*Identifier) patternNode()    {}
func (*Member) patternNode()        {}
func (*Index) patternNode()         {}
func (*PrivateMember) patternNode() {}
func (*Call) patternNode()          {}
func (*ArrayPattern) patternNode()  {}
func (*ObjectPattern) patternNode() {}
func (*AssignPattern) patternNode() {}
