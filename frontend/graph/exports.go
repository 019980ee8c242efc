package graph

import (
	"maps"
	"slices"

	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/source"
	"github.com/jsc-go/jsc/internal/link"
)

// A Binding is what an export stands for. In a Local one, Name is a variable of an ES module, or an export of any other target.
type Binding = link.Binding[Target]

// A Linker resolves the exports of a Graph's modules.
type Linker = link.Linker[Target]

type exportTable struct {
	bindings map[string]Binding
	stars    []Target
}

// Export implements link.Module. The exports of a core module are known only to the runtime, so here it has every name.
func (t Target) Export(name string) (Binding, bool) {
	if t.Module == nil {
		return Binding{Module: t, Name: name}, true
	}
	binding, ok := t.Module.exports.bindings[name]
	return binding, ok
}

// ExportNames implements link.Module. It lists nothing for a core module.
func (t Target) ExportNames() []string {
	if t.Module == nil {
		return nil
	}
	return slices.Sorted(maps.Keys(t.Module.exports.bindings))
}

// StarExports implements link.Module. It leaves core modules out: see HasBuiltinStar.
func (t Target) StarExports() []Target {
	if t.Module == nil {
		return nil
	}
	return t.Module.exports.stars
}

// HasBuiltinStar reports whether `export *` gives t the exports of a core module, so that only the runtime knows all its names.
func (t Target) HasBuiltinStar() bool {
	visited := map[Target]bool{t: true}
	for queue := []Target{t}; len(queue) > 0; queue = queue[1:] {
		m := queue[0].Module
		if m == nil {
			return true
		}
		if m.Format != ESM {
			continue
		}
		for _, request := range m.Program.StarExports {
			if star := m.Requested(request); !visited[star] {
				visited[star] = true
				queue = append(queue, star)
			}
		}
	}
	return false
}

// Requested returns the target of one of the module's import or export declarations.
func (m *Module) Requested(request *ast.ModuleRequest) Target {
	return m.Dependencies[request.Index].Target
}

func (m *Module) buildExportTable() {
	self := Target{Module: m}
	table := exportTable{bindings: map[string]Binding{}}
	switch m.Format {
	case JSON:
		table.bindings["default"] = Binding{Module: self, Name: "default"}
	case CommonJS:
		for _, name := range append([]string{"default", "module.exports"}, m.Detected...) {
			table.bindings[name] = Binding{Module: self, Name: name}
		}
	case ESM:
		for _, export := range m.Program.LocalExports {
			table.bindings[export.ExportName] = Binding{Module: self, Name: export.Binding.Name}
		}
		for _, export := range m.Program.IndirectExports {
			binding := Binding{Kind: link.Indirect, Module: m.Requested(export.Request), Name: export.ImportName}
			if export.Namespace {
				binding.Kind, binding.Name = link.Namespace, ""
			}
			table.bindings[export.ExportName] = binding
		}
		for _, request := range m.Program.StarExports {
			if star := m.Requested(request); star.Module != nil {
				table.stars = append(table.stars, star)
			}
		}
	}
	m.exports = table
}

// checkImports returns an error for the first name that m imports or re-exports in vain.
func (m *Module) checkImports(linker *Linker) *source.Diagnostic {
	for _, entry := range m.Program.Imports {
		if !entry.Namespace {
			if fault := m.checkImport(linker, entry.Request, entry.ImportName, entry.Span); fault != nil {
				return fault
			}
		}
	}
	for _, entry := range m.Program.IndirectExports {
		if !entry.Namespace {
			if fault := m.checkImport(linker, entry.Request, entry.ImportName, entry.Span); fault != nil {
				return fault
			}
		}
	}
	return nil
}

func (m *Module) checkImport(linker *Linker, request *ast.ModuleRequest, name string, span source.Span) *source.Diagnostic {
	target := m.Requested(request)
	_, status := linker.ResolveExport(target, name)
	if status == link.Resolved || status == link.NotFound && name != "default" && target.HasBuiltinStar() {
		return nil
	}
	requested := "The requested module '" + request.Specifier + "'"
	fault := &source.Diagnostic{File: m.File, Span: span}
	switch {
	case status == link.Ambiguous:
		fault.Message = requested + " contains conflicting star exports for name '" + name + "'"
	case target.Module.Format == CommonJS:
		fault.Message = "Named export '" + name + "' not found. " + requested +
			" is a CommonJS module, which may not support all module.exports as named exports."
		fault.Notes = []source.Note{{Message: "its default export is module.exports: import that, and read the property"}}
	default:
		fault.Message = requested + " does not provide an export named '" + name + "'"
	}
	return fault
}
