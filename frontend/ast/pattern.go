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

// BoundNames calls visit for each identifier that a pattern declares or assigns, in source order.
func BoundNames(pattern Pattern, visit func(*Identifier)) {
	var rest *RestElement
	switch pattern := pattern.(type) {
	case *Identifier:
		visit(pattern)
	case *AssignPattern:
		BoundNames(pattern.Target, visit)
	case *ArrayPattern:
		for _, element := range pattern.Elements {
			BoundNames(element, visit)
		}
		rest = pattern.Rest
	case *ObjectPattern:
		for _, property := range pattern.Properties {
			BoundNames(property.Value, visit)
		}
		rest = pattern.Rest
	}
	if rest != nil {
		BoundNames(rest.Target, visit)
	}
}

func (*Identifier) patternNode()    {}
func (*Member) patternNode()        {}
func (*Index) patternNode()         {}
func (*PrivateMember) patternNode() {}
func (*Call) patternNode()          {}
func (*ArrayPattern) patternNode()  {}
func (*ObjectPattern) patternNode() {}
func (*AssignPattern) patternNode() {}
