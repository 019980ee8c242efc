package parser

import (
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/internal/slab"
)

// nodes allocates the commonest nodes and lists in bulk.
type nodes struct {
	identifiers   slab.Of[ast.Identifier]
	numbers       slab.Of[ast.NumberLiteral]
	strings       slab.Of[ast.StringLiteral]
	members       slab.Of[ast.Member]
	calls         slab.Of[ast.Call]
	unaries       slab.Of[ast.Unary]
	binaries      slab.Of[ast.Binary]
	logicals      slab.Of[ast.Logical]
	assigns       slab.Of[ast.Assign]
	properties    slab.Of[ast.Property]
	propertyNames slab.Of[ast.PropertyName]
	functions     slab.Of[ast.Function]
	blocks        slab.Of[ast.Block]
	exprStmts     slab.Of[ast.ExprStmt]
	varDecls      slab.Of[ast.VarDecl]
	declarators   slab.Of[ast.Declarator]
	ifs           slab.Of[ast.If]
	returns       slab.Of[ast.Return]

	exprLists       slab.Lists[ast.Expr]
	stmtLists       slab.Lists[ast.Stmt]
	patternLists    slab.Lists[ast.Pattern]
	propertyLists   slab.Lists[*ast.Property]
	declaratorLists slab.Lists[*ast.Declarator]
}
