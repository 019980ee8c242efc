package ast

// Inspect calls visit for node and, if that returns true, inspects each of its children in source order.
func Inspect(node Node, visit func(Node) bool) {
	var walk func(Node)
	walk = func(n Node) {
		if visit(n) {
			Children(n, walk)
		}
	}
	walk(node)
}

// Children calls visit for each direct child of node in source order. Functions that the source does not spell out (default
// constructors, class initialisers, the CommonJS wrapper) are not children.
func Children(node Node, visit func(Node)) {
	v := visitor(visit)
	switch n := node.(type) {
	case Expr:
		v.exprChildren(n)
	case Stmt:
		v.stmtChildren(n)
	default:
		v.partChildren(n)
	}
}

type visitor func(Node)

// each visits the nodes that are not nil.
func (v visitor) each(nodes ...Node) { visitAll(v, nodes) }

func visitAll[N Node](v visitor, nodes []N) {
	for _, n := range nodes {
		if node := Node(n); node != nil {
			v(node)
		}
	}
}

// optional turns a nil pointer into a nil Node.
func optional[T any, P interface {
	*T
	Node
}](node P) Node {
	if node == nil {
		return nil
	}
	return node
}

func (v visitor) exprChildren(node Expr) {
	switch n := node.(type) {
	case *TemplateLiteral:
		visitAll(v, n.Exprs)
	case *TaggedTemplate:
		v.each(n.Tag, n.Template)
	case *ArrayLiteral:
		visitAll(v, n.Elements)
	case *ObjectLiteral:
		visitAll(v, n.Properties)
	case *Spread:
		v(n.Argument)
	case *Unary:
		v(n.Operand)
	case *Update:
		v(n.Target)
	case *Binary:
		v.each(n.Left, n.Right)
	case *Logical:
		v.each(n.Left, n.Right)
	case *PrivateIn:
		v.each(n.Name, n.Object)
	case *Assign:
		v.each(n.Target, n.Value)
	case *Conditional:
		v.each(n.Test, n.Then, n.Else)
	case *Sequence:
		visitAll(v, n.Exprs)
	case *Member:
		v(n.Object)
	case *Index:
		v.each(n.Object, n.Index)
	case *PrivateMember:
		v.each(n.Object, n.Name)
	case *Call:
		v(n.Callee)
		visitAll(v, n.Args)
	case *New:
		v(n.Callee)
		visitAll(v, n.Args)
	case *Chain:
		v(n.Expr)
	case *ImportCall:
		v.each(n.Specifier, n.Options)
	case *Yield:
		v.each(n.Argument)
	case *Await:
		v(n.Argument)
	case *Function:
		v.each(optional(n.Name))
		visitAll(v, n.Params)
		v.each(optional(n.Rest))
		visitAll(v, n.Body)
	case *Class:
		v.each(optional(n.Name), n.Extends)
		visitAll(v, n.Elements)
	}
}

func (v visitor) stmtChildren(node Stmt) {
	switch n := node.(type) {
	case *Block:
		visitAll(v, n.Body)
	case *ExprStmt:
		v(n.Expr)
	case *VarDecl:
		visitAll(v, n.Declarators)
	case *FunctionDecl:
		v(n.Function)
	case *ClassDecl:
		v(n.Class)
	case *If:
		v.each(n.Test, n.Then, n.Else)
	case *For:
		v.each(n.Init, n.Test, n.Update, n.Body)
	case *ForIn:
		v.each(optional(n.Decl), n.Target, n.Right, n.Body)
	case *ForOf:
		v.each(optional(n.Decl), n.Target, n.Right, n.Body)
	case *While:
		v.each(n.Test, n.Body)
	case *DoWhile:
		v.each(n.Body, n.Test)
	case *Labeled:
		v(n.Body)
	case *Return:
		v.each(n.Argument)
	case *Throw:
		v(n.Argument)
	case *Try:
		v.each(n.Block, optional(n.Catch), optional(n.Finally))
	case *Switch:
		v(n.Discriminant)
		visitAll(v, n.Cases)
	case *With:
		v.each(n.Object, n.Body)
	case *ImportDecl:
		visitAll(v, n.Specifiers)
	case *ExportDecl:
		v(n.Decl)
	case *ExportDefault:
		v.each(n.Decl, n.Value)
	}
}

func (v visitor) partChildren(node Node) {
	switch n := node.(type) {
	case *Program:
		visitAll(v, n.Body)
	case *Property:
		v.each(n.Key, n.Value)
	case *ClassElement:
		v.each(n.Key, n.Value, optional(n.Block))
	case *ArrayPattern:
		visitAll(v, n.Elements)
		v.each(optional(n.Rest))
	case *ObjectPattern:
		visitAll(v, n.Properties)
		v.each(optional(n.Rest))
	case *PatternProperty:
		v.each(n.Key, n.Value)
	case *AssignPattern:
		v.each(n.Target, n.Default)
	case *RestElement:
		v(n.Target)
	case *Declarator:
		v.each(n.Target, n.Init)
	case *Catch:
		v.each(n.Param, n.Body)
	case *Case:
		v.each(n.Test)
		visitAll(v, n.Body)
	case *ImportSpecifier:
		v(n.Local)
	}
}
