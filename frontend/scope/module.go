package scope

import "github.com/jsc-go/jsc/frontend/ast"

func (a *analyzer) module() {
	program := a.program
	program.Scope = a.open(ast.ScopeModule)
	a.declareBody(program.Body, a.top().base)
	a.statements(program.Body)
	r := moduleRecorder{analyzer: a, imports: map[*ast.Binding]ast.ImportEntry{}, exported: map[string]bool{}}
	for _, stmt := range program.Body {
		if decl, ok := stmt.(*ast.ImportDecl); ok {
			r.recordImports(decl)
		}
	}
	for _, stmt := range program.Body {
		r.recordExports(stmt)
	}
	a.leave(program.Scope)
}

// moduleRecorder fills in the entries of the program's ModuleRecord.
type moduleRecorder struct {
	*analyzer
	imports  map[*ast.Binding]ast.ImportEntry
	exported map[string]bool
}

func (r *moduleRecorder) recordImports(decl *ast.ImportDecl) {
	for _, specifier := range decl.Specifiers {
		entry := ast.ImportEntry{
			Span: specifier.Imported.Span, Request: decl.Request, ImportName: specifier.Imported.Name,
			Namespace: specifier.Kind == ast.ImportNamespace, Binding: specifier.Local.Binding,
		}
		r.imports[entry.Binding] = entry
		r.program.Imports = append(r.program.Imports, entry)
	}
}

func (r *moduleRecorder) recordExports(stmt ast.Stmt) {
	switch stmt := stmt.(type) {
	case *ast.ExportDecl:
		declaredNames(stmt.Decl, func(id *ast.Identifier) { r.exportLocal(ast.ModuleName{Span: id.Span, Name: id.Name}, id.Binding) })
	case *ast.ExportDefault:
		switch decl := stmt.Decl.(type) {
		case *ast.FunctionDecl:
			stmt.Binding = decl.Binding
		case *ast.ClassDecl:
			stmt.Binding = decl.Binding
		}
		r.exportLocal(ast.ModuleName{Span: stmt.Span, Name: "default"}, stmt.Binding)
	case *ast.ExportNamed:
		for _, specifier := range stmt.Specifiers {
			r.exportSpecifier(specifier, stmt.Request)
		}
	case *ast.ExportAll:
		if stmt.Exported == nil {
			r.program.StarExports = append(r.program.StarExports, stmt.Request)
		} else {
			r.exportIndirect(*stmt.Exported, ast.IndirectExport{Span: stmt.Exported.Span, Request: stmt.Request, Namespace: true})
		}
	}
}

func declaredNames(decl ast.Stmt, visit func(*ast.Identifier)) {
	switch decl := decl.(type) {
	case *ast.VarDecl:
		for _, declarator := range decl.Declarators {
			ast.BoundNames(declarator.Target, visit)
		}
	case *ast.FunctionDecl:
		visit(decl.Function.Name)
	case *ast.ClassDecl:
		visit(decl.Class.Name)
	}
}

func (r *moduleRecorder) exportSpecifier(specifier *ast.ExportSpecifier, request *ast.ModuleRequest) {
	local := specifier.Local
	if request != nil {
		r.exportIndirect(specifier.Exported, ast.IndirectExport{Span: local.Span, Request: request, ImportName: local.Name})
		return
	}
	binding := r.table.binding(r.table.lookup(local.Name))
	if binding == nil {
		r.fail(local.Span, "Export '"+local.Name+"' is not defined in module")
	}
	if entry, ok := r.imports[binding]; ok && !entry.Namespace {
		r.exportIndirect(specifier.Exported, ast.IndirectExport{Span: entry.Span, Request: entry.Request, ImportName: entry.ImportName})
		return
	}
	r.exportLocal(specifier.Exported, binding)
}

func (r *moduleRecorder) exportLocal(name ast.ModuleName, binding *ast.Binding) {
	r.claim(name)
	binding.Captured = true
	r.program.LocalExports = append(r.program.LocalExports, ast.LocalExport{Span: name.Span, ExportName: name.Name, Binding: binding})
}

func (r *moduleRecorder) exportIndirect(name ast.ModuleName, entry ast.IndirectExport) {
	r.claim(name)
	entry.ExportName = name.Name
	r.program.IndirectExports = append(r.program.IndirectExports, entry)
}

func (r *moduleRecorder) claim(name ast.ModuleName) {
	if r.exported[name.Name] {
		r.fail(name.Span, "Duplicate export of '"+name.Name+"'")
	}
	r.exported[name.Name] = true
}
