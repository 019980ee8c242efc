package resolve

import (
	"path/filepath"
	"strings"
)

// An Error is the exception that Node throws when it cannot resolve or load a module.
type Error struct {
	Class   string // the constructor: "Error", "TypeError", "URIError" or "SyntaxError"
	Code    string // the `code` property; empty when there is none
	Message string
	// RequireStack says that Node appends "\nRequire stack:" and the chain of requiring modules, which only the loader knows.
	RequireStack bool
	Cause        error // what Node's message leaves out, for the compiler's diagnostics; may be nil
}

func (e *Error) Error() string { return e.Message }

// RootMark stands for a program's root folder in the Message of an error that is found at build time and thrown at run time.
const RootMark = "\x00"

// Describe returns the message with root in the place of RootMark.
func (e *Error) Describe(root string) string { return strings.ReplaceAll(e.Message, RootMark, root) }

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Cause }

// The codes that callers tell apart.
const (
	CodeRequireNotFound = "MODULE_NOT_FOUND"
	CodeImportNotFound  = "ERR_MODULE_NOT_FOUND"
	CodeAddon           = "ERR_DLOPEN_FAILED"

	codeInvalidTarget = "ERR_INVALID_PACKAGE_TARGET"
	codeDirImport     = "ERR_UNSUPPORTED_DIR_IMPORT"
)

func plainError(code, message string) *Error {
	return &Error{Class: "Error", Code: code, Message: message}
}

func typeError(code, message string) *Error {
	return &Error{Class: "TypeError", Code: code, Message: message}
}

// AddonError is the error for loading the native addon at path.
func AddonError(path string) *Error {
	owner := "the application"
	if name, _ := InstalledPackage(path); name != "" {
		owner = "package '" + name + "'"
	}
	return plainError(CodeAddon, "Cannot load "+filepath.Base(path)+", a native addon of "+owner+": jsc does not support native addons")
}

func cannotFindModule(name string) *Error {
	return plainError(CodeRequireNotFound, "Cannot find module '"+name+"'")
}

func unknownBuiltin(specifier string) *Error {
	return plainError("ERR_UNKNOWN_BUILTIN_MODULE", "No such built-in module: "+specifier)
}

func (s *search) importedFrom() string {
	if s.importer == "" {
		return ""
	}
	return " imported from " + s.importer
}

func (s *search) notFound(kind, name string) *Error {
	return plainError(CodeImportNotFound, "Cannot find "+kind+" '"+name+"'"+s.importedFrom())
}

func (s *search) invalidSpecifier(specifier, reason string) *Error {
	return typeError("ERR_INVALID_MODULE_SPECIFIER", `Invalid module "`+specifier+`" `+reason+s.importedFrom())
}

func (s *search) invalidConfig(m *Manifest, reason string) *Error {
	message := "Invalid package config " + m.Path
	if s.importer != "" {
		message += " while importing " + FileURL(s.importer)
	}
	return plainError("ERR_INVALID_PACKAGE_CONFIG", message+". "+reason)
}

func (s *search) notExported(m *Manifest, subpath string) *Error {
	message := "Package subpath '" + subpath + `' is not defined by "exports" in `
	if subpath == "." {
		message = `No "exports" main defined in `
	}
	return plainError("ERR_PACKAGE_PATH_NOT_EXPORTED", message+m.Path+s.importedFrom())
}

func (s *search) importNotDefined(m *Manifest, specifier string) *Error {
	message := `Package import specifier "` + specifier + `" is not defined`
	if m != nil {
		message += " in package " + m.Path
	}
	return typeError("ERR_PACKAGE_IMPORT_NOT_DEFINED", message+s.importedFrom())
}

func (s *search) invalidTarget(m match, target string) *Error {
	message := `Invalid "` + m.field + `" target "` + target + `" defined for '` + m.key + "'"
	if m.key == "." {
		message = `Invalid "exports" main target "` + target + `" defined`
	}
	message += " in the package config " + m.manifest.Path + s.importedFrom()
	if m.field == "exports" && target != "" && !strings.HasPrefix(target, "./") {
		message += `; targets must start with "./"`
	}
	return plainError(codeInvalidTarget, message)
}
