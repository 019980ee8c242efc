package eval

import (
	"github.com/jsc-go/jsc/frontend"
	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/module"
	"github.com/jsc-go/jsc/lower/build"
)

var _ module.Compiler = (*evaluator)(nil)

// Module returns the description and the code of an ES module.
func (e *evaluator) Module(r *jsrt.Realm, name, text string) (*module.Description, *jsrt.Function) {
	tree := parse(r, name, text, frontend.Options{Goal: ast.Module})
	p, lowered := e.load(r, tree, build.Options{})
	return Describe(tree, func(binding *ast.Binding) int { return lowered.Vars[binding].Slot }), p.entry.closure(nil)
}

// Describe returns what an ES module imports and exports, given the slots of its variables.
func Describe(tree *ast.Program, slotOf func(*ast.Binding) int) *module.Description {
	d := &module.Description{HasTopLevelAwait: tree.HasTopLevelAwait}
	for _, request := range tree.Requests {
		var attributes []module.Attribute
		for _, attribute := range request.Attributes {
			attributes = append(attributes, module.Attribute{Key: attribute.Key.Name, Value: attribute.Value.Value})
		}
		d.Requests = append(d.Requests, module.Request{Specifier: request.Specifier, Attributes: attributes})
	}
	for _, entry := range tree.Imports {
		d.Imports = append(d.Imports, module.ImportEntry{
			Request: entry.Request.Index, ImportName: entry.ImportName, Namespace: entry.Namespace, Slot: slotOf(entry.Binding),
		})
	}
	for _, entry := range tree.LocalExports {
		d.LocalExports = append(d.LocalExports, module.LocalExport{ExportName: entry.ExportName, Slot: slotOf(entry.Binding)})
	}
	for _, entry := range tree.IndirectExports {
		d.IndirectExports = append(d.IndirectExports, module.IndirectExport{
			ExportName: entry.ExportName, Request: entry.Request.Index, ImportName: entry.ImportName, Namespace: entry.Namespace,
		})
	}
	for _, request := range tree.StarExports {
		d.StarExports = append(d.StarExports, request.Index)
	}
	return d
}
