package module

// A Description is what a source text module imports and exports. It is plain data that generated code declares,
// and that realms share. Requests are named by their index, and variables by their slot in the module's environment.
type Description struct {
	Requests         []Request // in source order; they may repeat
	Imports          []ImportEntry
	LocalExports     []LocalExport
	IndirectExports  []IndirectExport
	StarExports      []int
	HasTopLevelAwait bool
}

// A Request is a ModuleRequest Record.
type Request struct {
	Specifier  string
	Attributes []Attribute
}

// An Attribute is key: "value" in a with clause.
type Attribute struct{ Key, Value string }

// An ImportEntry binds an export of another module, or its namespace.
type ImportEntry struct {
	Request    int
	ImportName string
	Namespace  bool // import * as; ImportName is unused
	Slot       int
}

// A LocalExport exports a variable, which may be an import.
type LocalExport struct {
	ExportName string
	Slot       int
}

// An IndirectExport exports an export of another module, or its namespace.
type IndirectExport struct {
	ExportName string
	Request    int
	ImportName string
	Namespace  bool // export * as; ImportName is unused
}
