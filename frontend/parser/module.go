package parser

import (
	"unicode/utf8"

	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/token"
)

func (p *parser) parseModuleItem() ast.Stmt {
	switch p.tok.Kind {
	case token.Export:
		p.program.HasModuleSyntax = true
		return p.parseExport()
	case token.Import:
		if ahead := p.peek().Kind; ahead != token.LeftParen && ahead != token.Dot {
			p.program.HasModuleSyntax = true
			return p.parseImport()
		}
	}
	return p.parseItem()
}

func (p *parser) parseImport() ast.Stmt {
	decl := &ast.ImportDecl{Span: p.take()}
	if !p.at(token.String) {
		decl.Specifiers = p.parseImportClause()
		p.expectWord(token.From)
	}
	decl.Request = p.parseRequest()
	p.semicolon()
	decl.End = p.tok.PreviousEnd
	return decl
}

func (p *parser) parseImportClause() (specifiers []*ast.ImportSpecifier) {
	add := func(kind ast.ImportKind, imported ast.ModuleName) {
		local := p.parseBindingIdentifier()
		specifiers = append(specifiers, &ast.ImportSpecifier{Span: p.from(imported.Start), Kind: kind, Imported: imported, Local: local})
	}
	if p.at(token.Identifier) {
		add(ast.ImportDefault, ast.ModuleName{Span: p.tok.Span, Name: "default"})
		if !p.eat(token.Comma) {
			return specifiers
		}
	}
	if p.at(token.Star) {
		star := p.take()
		p.expectWord(token.As)
		add(ast.ImportNamespace, ast.ModuleName{Span: star})
		return specifiers
	}
	p.expect(token.LeftBrace)
	for !p.eat(token.RightBrace) {
		imported := ast.ModuleName{Span: p.tok.Span, Name: p.tok.Value}
		if p.peek().Word == token.As {
			imported = p.parseExportName()
			p.expectWord(token.As)
		}
		add(ast.ImportNamed, imported)
		p.separator(token.RightBrace)
	}
	return specifiers
}

// parseRequest parses a module specifier with its attributes.
func (p *parser) parseRequest() *ast.ModuleRequest {
	specifier := p.parseString()
	request := &ast.ModuleRequest{Span: specifier.Span, Specifier: specifier.Value, Index: len(p.program.Requests)}
	p.program.Requests = append(p.program.Requests, request)
	if !p.eat(token.With) {
		return request
	}
	p.expect(token.LeftBrace)
	seen := map[string]bool{}
	for !p.eat(token.RightBrace) {
		key := p.parseModuleName()
		if seen[key.Name] {
			p.fail(key.Span, "Import attributes have duplicate key '"+key.Name+"'")
		}
		seen[key.Name] = true
		p.expect(token.Colon)
		request.Attributes = append(request.Attributes, ast.ImportAttribute{Key: key, Value: p.parseString()})
		p.separator(token.RightBrace)
	}
	return request
}

func (p *parser) parseModuleName() ast.ModuleName {
	name := ast.ModuleName{Span: p.tok.Span, Name: p.tok.Value, Quoted: !p.tok.Kind.IsName()}
	if name.Quoted {
		p.parseString()
	} else {
		p.next()
	}
	return name
}

func (p *parser) parseExportName() ast.ModuleName {
	name := p.parseModuleName()
	if !utf8.ValidString(name.Name) {
		p.fail(name.Span, "Invalid module export name: contains unpaired surrogate")
	}
	return name
}

func (p *parser) parseExport() ast.Stmt {
	start := p.take().Start
	var decl ast.Stmt
	switch {
	case p.eat(token.Default):
		return p.parseExportDefault(start)
	case p.eat(token.Star):
		return p.parseExportAll(start)
	case p.eat(token.LeftBrace):
		return p.parseExportNamed(start)
	case p.at(token.Var):
		decl = p.parseVarStatement()
	case !p.atWord(token.Using) && !p.atWord(token.Await):
		decl = p.parseDeclaration()
	}
	if decl == nil {
		p.unexpected()
	}
	return &ast.ExportDecl{Span: p.from(start), Decl: decl}
}

func (p *parser) parseExportDefault(start int32) ast.Stmt {
	export := &ast.ExportDefault{}
	switch {
	case p.at(token.Function) || p.atAsyncFunction():
		export.Decl = p.parseFunctionDecl(false)
	case p.at(token.Class):
		export.Decl = p.parseClassDecl(false)
	default:
		export.Value = p.parseAssignment(allowIn)
		p.semicolon()
	}
	export.Span = p.from(start)
	return export
}

func (p *parser) parseExportAll(start int32) ast.Stmt {
	export := &ast.ExportAll{}
	if p.eatWord(token.As) {
		export.Exported = new(p.parseExportName())
	}
	p.expectWord(token.From)
	export.Request = p.parseRequest()
	p.semicolon()
	export.Span = p.from(start)
	return export
}

func (p *parser) parseExportNamed(start int32) ast.Stmt {
	export := &ast.ExportNamed{}
	for !p.eat(token.RightBrace) {
		local := p.parseExportName()
		exported := local
		if p.eatWord(token.As) {
			exported = p.parseExportName()
		}
		export.Specifiers = append(export.Specifiers, &ast.ExportSpecifier{Span: p.from(local.Start), Local: local, Exported: exported})
		p.separator(token.RightBrace)
	}
	if p.eatWord(token.From) {
		export.Request = p.parseRequest()
	} else {
		p.checkLocalExports(export.Specifiers)
	}
	p.semicolon()
	export.Span = p.from(start)
	return export
}

// checkLocalExports checks that what an export without from lists are identifiers.
func (p *parser) checkLocalExports(specifiers []*ast.ExportSpecifier) {
	for _, specifier := range specifiers {
		local := specifier.Local
		if local.Quoted {
			p.fail(local.Span, "Invalid module export name without 'from' clause")
		}
		word := token.Lookup(local.Name)
		if word.IsReserved() {
			p.fail(local.Span, reservedWord)
		}
		p.checkReference(word, local.Span)
	}
}
