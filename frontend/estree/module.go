package estree

import "github.com/jsc-go/jsc/frontend/ast"

func (p *printer) moduleDeclaration(stmt ast.Stmt) {
	switch s := stmt.(type) {
	case *ast.ImportDecl:
		p.open("ImportDeclaration", s.Span)
		list(p, "specifiers", s.Specifiers, nil)
		p.request(s.Request)
	case *ast.ExportDecl:
		p.exportNamed(s.Decl, &ast.ExportNamed{Span: s.Span})
	case *ast.ExportNamed:
		p.exportNamed(nil, s)
	case *ast.ExportDefault:
		p.open("ExportDefaultDeclaration", s.Span)
		if s.Decl != nil {
			p.child("declaration", s.Decl)
		} else {
			p.child("declaration", s.Value)
		}
	case *ast.ExportAll:
		p.open("ExportAllDeclaration", s.Span)
		optional(p, "exported", s.Exported)
		p.request(s.Request)
	}
}

func (p *printer) exportNamed(decl ast.Stmt, export *ast.ExportNamed) {
	p.open("ExportNamedDeclaration", export.Span)
	p.child("declaration", decl)
	list(p, "specifiers", export.Specifiers, nil)
	p.request(export.Request)
}

func (p *printer) request(request *ast.ModuleRequest) {
	if request == nil {
		p.raw("source", "null")
		p.raw("attributes", "[]")
		return
	}
	p.child("source", &ast.StringLiteral{Span: request.Span, Value: request.Specifier})
	p.array("attributes", len(request.Attributes), func(i int) {
		attribute := &request.Attributes[i]
		p.open("ImportAttribute", ast.Span{Start: attribute.Key.Start, End: attribute.Value.End})
		p.child("key", &attribute.Key)
		p.child("value", attribute.Value)
		p.close()
	})
}

func (p *printer) modulePart(node ast.Node) {
	switch n := node.(type) {
	case *ast.ModuleName:
		if n.Quoted {
			p.literal(&ast.StringLiteral{Span: n.Span, Value: n.Name})
		} else {
			p.openIdentifier(n.Name, n.Span)
		}
	case *ast.ImportSpecifier:
		switch n.Kind {
		case ast.ImportNamed:
			p.open("ImportSpecifier", n.Span)
			p.child("imported", &n.Imported)
		case ast.ImportDefault:
			p.open("ImportDefaultSpecifier", n.Span)
		case ast.ImportNamespace:
			p.open("ImportNamespaceSpecifier", n.Span)
		}
		p.child("local", n.Local)
	case *ast.ExportSpecifier:
		p.open("ExportSpecifier", n.Span)
		p.child("local", &n.Local)
		p.child("exported", &n.Exported)
	}
}
