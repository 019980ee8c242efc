package module

import (
	"maps"
	"slices"

	"github.com/jsc-go/jsc/internal/link"
	"github.com/jsc-go/jsc/jsrt"
)

// Link loads and links m and all that it depends on, or throws and links none of them.
//
// Linking runs none of the program, so the specification's search for cycles is not needed here: every import is
// resolved first, and then every environment is made.
func (m *Module) Link() {
	graph := m.loadGraph(nil, map[*Module]bool{})
	imports := make([][]binding, len(graph))
	for i, module := range graph {
		imports[i] = module.resolveImports()
	}
	for _, module := range graph {
		module.instantiate()
	}
	for i, module := range graph {
		for j, b := range imports[i] {
			*jsrt.EnvSlot(module.env, module.description.Imports[j].Slot) = jsrt.ImportOf(variableOf(b))
		}
		module.status = max(module.status, Linked)
	}
}

// loadGraph appends the unlinked modules that m reaches, each after its dependencies.
func (m *Module) loadGraph(graph []*Module, seen map[*Module]bool) []*Module {
	if m.status != Unlinked || seen[m] {
		return graph
	}
	m.realm.CheckStack()
	seen[m] = true
	if m.requested == nil {
		m.requested = make([]*Module, len(m.description.Requests))
	}
	for i, request := range m.description.Requests {
		if m.requested[i] == nil {
			m.requested[i] = m.load(i, request)
		}
	}
	for _, dependency := range m.requested {
		graph = dependency.loadGraph(graph, seen)
	}
	return append(graph, m)
}

func (m *Module) instantiate() {
	if m.code != nil && m.body.IsHole() {
		m.body = m.realm.Call0(m.code.Value(), jsrt.Undefined)
		m.env = m.body.AsFunction().Env()
	}
}

// resolveImports checks the re-exports of m, and returns what each import stands for.
func (m *Module) resolveImports() []binding {
	for _, e := range m.description.IndirectExports {
		m.resolve(e.Request, e.ImportName, e.Namespace)
	}
	bindings := make([]binding, len(m.description.Imports))
	for i, entry := range m.description.Imports {
		bindings[i] = m.resolve(entry.Request, entry.ImportName, entry.Namespace)
	}
	return bindings
}

func (m *Module) resolve(request int, name string, namespace bool) binding {
	b := m.importOf(request, name, namespace)
	if namespace {
		return b
	}
	specifier, exporter := m.description.Requests[request].Specifier, b.Module
	b, status := linkerOf(m.realm).ResolveExport(exporter, name)
	switch {
	case status == link.Resolved:
		return b
	case status == link.Ambiguous:
		panic(m.realm.SyntaxError("The requested module '%s' contains conflicting star exports for name '%s'", specifier, name))
	case exporter.ExplainMissing != nil:
		panic(m.realm.SyntaxError("%s", exporter.ExplainMissing(specifier, name)))
	}
	panic(m.realm.SyntaxError("The requested module '%s' does not provide an export named '%s'", specifier, name))
}

type binding = link.Binding[exporter]

// An export is an entry of a module's table. A local binding goes by the first name that it is exported as.
type export struct {
	binding
	slot int
}

func (m *Module) importOf(request int, name string, namespace bool) binding {
	if namespace {
		return binding{Kind: link.Namespace, Module: exporter{m.requested[request]}}
	}
	return binding{Kind: link.Indirect, Module: exporter{m.requested[request]}, Name: name}
}

// exportTable needs the requests of m loaded.
func (m *Module) exportTable() map[string]export {
	if m.exports != nil {
		return m.exports
	}
	d := m.description
	m.exports = make(map[string]export, len(d.LocalExports)+len(d.IndirectExports))
	variables := map[int]binding{}
	for _, entry := range d.Imports {
		variables[entry.Slot] = m.importOf(entry.Request, entry.ImportName, entry.Namespace)
	}
	for _, e := range d.LocalExports {
		if _, known := variables[e.Slot]; !known {
			variables[e.Slot] = binding{Kind: link.Local, Module: exporter{m}, Name: e.ExportName}
		}
		m.exports[e.ExportName] = export{variables[e.Slot], e.Slot}
	}
	for _, e := range d.IndirectExports {
		m.exports[e.ExportName] = export{binding: m.importOf(e.Request, e.ImportName, e.Namespace)}
	}
	return m.exports
}

// variableOf returns the storage of a resolved binding.
func variableOf(b binding) *jsrt.Value {
	m := b.Module.Module
	if b.Kind == link.Namespace {
		m.Namespace()
		return &m.namespace
	}
	return jsrt.EnvSlot(m.env, m.exports[b.Name].slot)
}

// An exporter is a module as package link sees it.
type exporter struct{ *Module }

func (e exporter) Export(name string) (binding, bool) {
	entry, exists := e.exportTable()[name]
	return entry.binding, exists
}

func (e exporter) ExportNames() []string { return slices.Collect(maps.Keys(e.exportTable())) }

func (e exporter) StarExports() []exporter {
	stars := make([]exporter, len(e.description.StarExports))
	for i, request := range e.description.StarExports {
		stars[i] = exporter{e.requested[request]}
	}
	return stars
}

func linkerOf(r *jsrt.Realm) *link.Linker[exporter] {
	return jsrt.Local(r, func(*jsrt.Realm) *link.Linker[exporter] { return new(link.Linker[exporter]) })
}
