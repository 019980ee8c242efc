package scope

import (
	"slices"

	"github.com/jsc-go/jsc/frontend/ast"
)

// hoisting gathers what the statements of one function or program declare in its variable scope.
type hoisting struct {
	base      int // the table index from which a binding can conflict with a var
	ownBase   int // the table index from which bindings belong to this code; above base only in sloppy eval code
	vars      []*ast.Identifier
	functions []*ast.FunctionDecl // at the top level
	annexB    []*ast.FunctionDecl // in blocks, to be copied to a var
}

// gather binds the lexical declarations of a body in the current scope, makes the scopes of the statements in it, and leaves
// the rest in a.hoisting. Bindings from ownBase up, such as parameters, count as belonging to the body.
func (a *analyzer) gather(body []ast.Stmt, base, ownBase int) {
	h := &a.hoisting
	*h = hoisting{base: base, ownBase: ownBase, vars: h.vars[:0], annexB: h.annexB[:0]}
	for _, stmt := range body {
		if decl, ok := declaration(stmt).(*ast.FunctionDecl); ok && a.scope.Kind != ast.ScopeModule {
			h.functions = append(h.functions, decl)
		} else {
			a.declareLexical(stmt, ownBase)
		}
	}
	for _, decl := range h.functions {
		a.checkVar(decl.Function.Name)
	}
	for _, stmt := range body {
		a.declareNested(stmt)
	}
}

// declareBody makes every binding of a body whose variables live in the current scope.
func (a *analyzer) declareBody(body []ast.Stmt, base int) {
	a.gather(body, base, base)
	h := &a.hoisting
	for _, decl := range h.functions {
		decl.Binding = a.bindVar(decl.Function.Name, ast.BindFunction)
		decl.Function.Name.Binding = decl.Binding
	}
	a.scope.Functions = append(a.scope.Functions, lastOfEachName(h.functions)...)
	for _, id := range h.vars {
		a.bindVar(id, ast.BindVar)
	}
	for _, decl := range h.annexB {
		decl.VarBinding = a.bindVar(decl.Function.Name, ast.BindVar)
		decl.VarBinding.Assigned = true
	}
}

// bindVar returns the binding of a var or a top-level function in the current scope, and makes it if there is none.
func (a *analyzer) bindVar(id *ast.Identifier, kind ast.BindingKind) *ast.Binding {
	index := a.table.lookup(id.Name)
	if index >= a.top().base {
		binding := a.table.binding(index)
		binding.Assigned = binding.Assigned || kind == ast.BindFunction && binding.Kind == ast.BindParam
		return binding
	}
	var initial *ast.Binding
	switch {
	case kind == ast.BindFunction:
	case index >= a.hoisting.base:
		initial = a.use(a.table.binding(index))
	case id.Name == "arguments" && a.ownsArguments() && a.scope == a.fn.Scope:
		return a.arguments()
	case id.Name == "arguments" && a.ownsArguments():
		initial = a.use(a.arguments())
	}
	binding := a.bind(id.Name, kind, id.Start)
	binding.Initial = initial
	return binding
}

// lastOfEachName drops the declarations that a later one overrides.
func lastOfEachName(decls []*ast.FunctionDecl) []*ast.FunctionDecl {
	if len(decls) < 2 {
		return decls
	}
	last := make(map[string]*ast.FunctionDecl, len(decls))
	for _, decl := range decls {
		last[decl.Function.Name.Name] = decl
	}
	return slices.DeleteFunc(decls, func(decl *ast.FunctionDecl) bool { return last[decl.Function.Name.Name] != decl })
}

// declaration looks through labels and export to the statement that they introduce.
func declaration(stmt ast.Stmt) ast.Stmt {
	switch stmt := stmt.(type) {
	case *ast.Labeled:
		return declaration(stmt.Body)
	case *ast.ExportDecl:
		return stmt.Decl
	case *ast.ExportDefault:
		if stmt.Decl != nil {
			return stmt.Decl
		}
	}
	return stmt
}

// isLexical reports whether a statement of a block declares names in that block.
func isLexical(stmt ast.Stmt) bool {
	switch stmt := declaration(stmt).(type) {
	case *ast.VarDecl:
		return stmt.Kind != ast.BindVar
	case *ast.FunctionDecl, *ast.ClassDecl:
		return true
	}
	return false
}

// declareLexical binds what a statement declares lexically, in the current scope. No binding from base up may have the same name.
func (a *analyzer) declareLexical(stmt ast.Stmt, base int) {
	switch stmt := declaration(stmt).(type) {
	case *ast.VarDecl:
		if stmt.Kind != ast.BindVar {
			for _, declarator := range stmt.Declarators {
				a.bindPattern(declarator.Target, stmt.Kind, base, declarator.End)
			}
		}
	case *ast.ClassDecl:
		stmt.Binding = a.bindDeclared(stmt.Class.Name, ast.BindClass, base, stmt.End)
	case *ast.FunctionDecl:
		a.declareBlockFunction(stmt, base)
	case *ast.ExportDefault:
		stmt.Binding = a.bindDeclared(nil, ast.BindConst, base, stmt.End)
	case *ast.ImportDecl:
		for _, specifier := range stmt.Specifiers {
			a.bindUnique(specifier.Local, ast.BindImport, base, 0)
		}
	}
}

func (a *analyzer) bindPattern(pattern ast.Pattern, kind ast.BindingKind, base int, initEnd int32) {
	ast.BoundNames(pattern, func(id *ast.Identifier) { a.bindUnique(id, kind, base, initEnd) })
}

func (a *analyzer) bindUnique(id *ast.Identifier, kind ast.BindingKind, base int, initEnd int32) {
	if other := a.table.find(id.Name, base); other != nil {
		a.redeclared(id.Span, other)
	}
	binding := a.bind(id.Name, kind, id.Start)
	binding.InitEnd = initEnd
	id.Binding = unlessGlobal(binding)
}

// bindDeclared binds the name of a class or function, which only a default export may lack.
func (a *analyzer) bindDeclared(name *ast.Identifier, kind ast.BindingKind, base int, initEnd int32) *ast.Binding {
	if name == nil {
		name = &ast.Identifier{Name: ast.DefaultBindingName}
		base = a.table.size() // a second one is reported as a duplicate export
	}
	a.bindUnique(name, kind, base, initEnd)
	return name.Binding
}

// declareBlockFunction binds a function in a block or at the top level of a module.
func (a *analyzer) declareBlockFunction(decl *ast.FunctionDecl, base int) {
	scope, name := a.scope, decl.Function.Name
	plain := !a.strict && isPlain(decl)
	if earlier := a.plainFunctionIndex(name); plain && earlier >= 0 { // Annex B lets sloppy code repeat it
		name.Binding = scope.Functions[earlier].Binding
		decl.Binding = name.Binding
		scope.Functions = slices.Delete(scope.Functions, earlier, earlier+1)
	} else {
		decl.Binding = a.bindDeclared(name, ast.BindFunction, base, 0)
	}
	scope.Functions = append(scope.Functions, decl)
	if plain && a.canAlsoBeVar(name.Name) {
		decl.AnnexB = true
		a.hoisting.annexB = append(a.hoisting.annexB, decl)
	}
}

func isPlain(decl *ast.FunctionDecl) bool { return !decl.Function.Async && !decl.Function.Generator }

// plainFunctionIndex returns where the current scope's Functions has a plain function of this name, or -1.
func (a *analyzer) plainFunctionIndex(name *ast.Identifier) int {
	if name == nil {
		return -1
	}
	binding := a.table.find(name.Name, a.top().base)
	if binding == nil {
		return -1
	}
	return slices.IndexFunc(a.scope.Functions, func(decl *ast.FunctionDecl) bool { return decl.Binding == binding && isPlain(decl) })
}

// canAlsoBeVar applies Annex B's test to the block function just bound: a var in its place would be legal, and no parameter.
func (a *analyzer) canAlsoBeVar(name string) bool {
	if name == "arguments" && a.ownsArguments() {
		return false
	}
	for i := a.table.shadowed(a.table.lookup(name)); i >= a.hoisting.base; i = a.table.shadowed(i) {
		if a.conflictsWithVar(i) || a.table.binding(i).Kind == ast.BindParam && i >= a.hoisting.ownBase {
			return false
		}
	}
	return true
}

// checkVar checks that a var can be hoisted from here to its scope.
func (a *analyzer) checkVar(id *ast.Identifier) {
	for i := a.table.lookup(id.Name); i >= a.hoisting.base; i = a.table.shadowed(i) {
		if a.conflictsWithVar(i) {
			a.redeclared(id.Span, a.table.binding(i))
		}
	}
}

// conflictsWithVar reports whether the binding at a table index forbids a var of its name to be hoisted through or into its scope.
func (a *analyzer) conflictsWithVar(index int) bool {
	binding := a.table.binding(index)
	switch binding.Scope.Kind {
	case ast.ScopeParameters:
		return index < a.hoisting.ownBase // only eval code among the parameters declares variables here
	case ast.ScopeFunction, ast.ScopeBody:
		return binding.Kind.IsLexical()
	}
	return binding.Kind != ast.BindCatchParam
}

// declareNested gathers the vars in a statement, and makes the scopes in it.
func (a *analyzer) declareNested(stmt ast.Stmt) {
	switch stmt := stmt.(type) {
	case *ast.VarDecl:
		a.gatherVars(stmt)
	case *ast.ExportDecl:
		a.declareNested(stmt.Decl)
	case *ast.Block:
		a.declareBlock(stmt, a.table.size())
	case *ast.If:
		a.declareNested(stmt.Then)
		a.declareNested(stmt.Else)
	case *ast.While:
		a.declareNested(stmt.Body)
	case *ast.DoWhile:
		a.declareNested(stmt.Body)
	case *ast.Labeled:
		a.declareNested(stmt.Body)
	case *ast.For:
		decl, _ := stmt.Init.(*ast.VarDecl)
		stmt.Scope = a.declareLoop(decl, stmt.Body)
	case *ast.ForIn:
		stmt.Scope = a.declareLoop(stmt.Decl, stmt.Body)
	case *ast.ForOf:
		stmt.Scope = a.declareLoop(stmt.Decl, stmt.Body)
	case *ast.Switch:
		a.declareSwitch(stmt)
	case *ast.Try:
		a.declareTry(stmt)
	case *ast.With:
		stmt.Scope = a.open(ast.ScopeWith)
		a.makeDynamic(stmt.Scope)
		a.declareNested(stmt.Body)
		a.leave(stmt.Scope)
	}
}

func (a *analyzer) makeDynamic(scope *ast.Scope) {
	if !scope.Dynamic {
		scope.Dynamic, scope.Object = true, a.newBinding(scope, ast.ObjectName, ast.BindObject, 0)
	}
}

func (a *analyzer) gatherVars(decl *ast.VarDecl) {
	if decl.Kind != ast.BindVar {
		return
	}
	for _, declarator := range decl.Declarators {
		ast.BoundNames(declarator.Target, func(id *ast.Identifier) {
			a.checkVar(id)
			a.hoisting.vars = append(a.hoisting.vars, id)
		})
	}
}

func (a *analyzer) declareBlock(block *ast.Block, base int) {
	block.Scope = a.declareStatements(ast.ScopeBlock, block.Body, base)
}

// declareStatements returns the scope of a list of statements, or nil if it needs none.
func (a *analyzer) declareStatements(kind ast.ScopeKind, body []ast.Stmt, base int) (scope *ast.Scope) {
	if slices.ContainsFunc(body, isLexical) {
		scope = a.open(kind)
		for _, stmt := range body {
			a.declareLexical(stmt, base)
		}
	}
	for _, stmt := range body {
		a.declareNested(stmt)
	}
	a.leave(scope)
	return scope
}

func (a *analyzer) declareSwitch(stmt *ast.Switch) {
	var body []ast.Stmt
	for _, clause := range stmt.Cases {
		body = append(body, clause.Body...)
	}
	stmt.Scope = a.declareStatements(ast.ScopeSwitch, body, a.table.size())
}

func (a *analyzer) declareLoop(decl *ast.VarDecl, body ast.Stmt) (scope *ast.Scope) {
	switch {
	case decl == nil:
	case decl.Kind == ast.BindVar:
		a.gatherVars(decl)
	default:
		scope = a.open(ast.ScopeFor)
		a.declareLexical(decl, a.top().base)
	}
	a.declareNested(body)
	a.leave(scope)
	return scope
}

func (a *analyzer) declareTry(stmt *ast.Try) {
	base := a.table.size()
	a.declareBlock(stmt.Block, base)
	if clause := stmt.Catch; clause != nil {
		if clause.Param != nil {
			kind := ast.BindLet
			if _, plain := clause.Param.(*ast.Identifier); plain {
				kind = ast.BindCatchParam
			}
			clause.Scope = a.open(ast.ScopeCatch)
			a.bindPattern(clause.Param, kind, base, clause.Param.Range().End)
		}
		a.declareBlock(clause.Body, base)
		a.leave(clause.Scope)
	}
	if stmt.Finally != nil {
		a.declareBlock(stmt.Finally, base)
	}
}
