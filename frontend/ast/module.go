package ast

// DefaultBindingName names the binding of a default export that has no name of its own.
const DefaultBindingName = "*default*"

// ModuleRecord lists what a module imports and exports, in source order.
type ModuleRecord struct {
	Requests        []*ModuleRequest // one for each declaration that names a module, so specifiers may repeat
	Imports         []ImportEntry
	LocalExports    []LocalExport
	IndirectExports []IndirectExport // includes exports of imported names, other than namespaces
	StarExports     []*ModuleRequest // export * from

	HasTopLevelAwait bool
	HasModuleSyntax  bool // an import or export declaration, import.meta or a top-level await
}

// ModuleRequest is the module that a declaration names. Its Span is that of the specifier.
type ModuleRequest struct {
	Span
	Specifier  string
	Attributes []ImportAttribute
	Index      int // in ModuleRecord.Requests
}

// ImportAttribute is key: "value" in a with clause.
type ImportAttribute struct {
	Key   ModuleName
	Value *StringLiteral
}

// ModuleName is the name of an export or an attribute, written as a word or as a string.
type ModuleName struct {
	Span
	Name   string
	Quoted bool
}

// ImportEntry binds an export of another module, or its namespace. Its Span is that of the imported name.
type ImportEntry struct {
	Span
	Request    *ModuleRequest
	ImportName string
	Namespace  bool // import * as; ImportName is unused
	Binding    *Binding
}

// LocalExport exports a binding of the module.
type LocalExport struct {
	Span
	ExportName string
	Binding    *Binding
}

// IndirectExport exports an export of another module, or its namespace. Its Span is that of the imported name.
type IndirectExport struct {
	Span
	ExportName string
	Request    *ModuleRequest
	ImportName string
	Namespace  bool // export * as; ImportName is unused
}

// ImportDecl is an import declaration.
type ImportDecl struct {
	Span
	Specifiers []*ImportSpecifier
	Request    *ModuleRequest
}

// ImportKind says how an ImportSpecifier was written.
type ImportKind uint8

// The kinds of ImportSpecifier.
const (
	ImportNamed     ImportKind = iota // import {Imported as Local}
	ImportDefault                     // import Local; Imported is "default"
	ImportNamespace                   // import * as Local
)

// ImportSpecifier is one name that an ImportDecl binds.
type ImportSpecifier struct {
	Span
	Kind     ImportKind
	Imported ModuleName
	Local    *Identifier
}

// ExportDecl is export before a *VarDecl, *FunctionDecl or *ClassDecl.
type ExportDecl struct {
	Span
	Decl Stmt
}

// ExportNamed is export {a as b}, with or without from.
type ExportNamed struct {
	Span
	Specifiers []*ExportSpecifier
	Request    *ModuleRequest // may be nil
}

// ExportSpecifier is Local as Exported.
type ExportSpecifier struct {
	Span
	Local, Exported ModuleName
}

// ExportDefault is export default. Exactly one of Decl and Value is set.
type ExportDefault struct {
	Span
	Decl    Stmt // *FunctionDecl or *ClassDecl, perhaps without a Name
	Value   Expr
	Binding *Binding // what is exported
}

// ExportAll is export * from, or export * as Exported from.
type ExportAll struct {
	Span
	Exported *ModuleName // may be nil
	Request  *ModuleRequest
}
