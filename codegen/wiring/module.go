package wiring

import (
	"github.com/dave/jennifer/jen"

	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/graph"
	"github.com/jsc-go/jsc/internal/resolve"
)

var (
	formatNames = [...]string{graph.Script: "Script", graph.CommonJS: "CommonJS", graph.ESM: "ESM", graph.JSON: "JSON"}
	kindNames   = [...]string{graph.Import: "Import", graph.Require: "Require", graph.DynamicImport: "DynamicImport"}
)

// describeModule returns a node.Module.
func describeModule(m *graph.Module, at Placement, data *blobs) jen.Code {
	var f fields
	f.text("Name", m.Name)
	f.add("Format", jen.Qual(nodePath, formatNames[m.Format]))
	if m.Format == graph.JSON {
		f.add("Text", data.add([]byte(m.File.Text), false))
		return f.inline()
	}
	f.add("Unit", jen.Op("&").Qual(at.Package, "Unit"))
	f.add("Function", jen.Lit(at.Function))
	f.list("Dependencies", nodePath, "Dependency", each(m.Dependencies, describeDependency))
	if len(m.Detected) > 0 {
		f.add("Detected", jen.Index().String().Values(each(m.Detected, func(name string) jen.Code { return jen.Lit(name) })...))
	}
	if m.Format == graph.ESM {
		f.add("Description", describeTables(m.Program, at.SlotOf))
	}
	return f.lines()
}

func describeDependency(d *graph.Dependency) jen.Code {
	var f fields
	f.add("Kind", jen.Qual(nodePath, kindNames[d.Kind]))
	f.text("Specifier", d.Specifier)
	if d.Module != nil {
		f.add("Module", jen.Lit(d.Module.Index))
	}
	f.text("Suffix", d.Suffix)
	f.text("Builtin", d.Builtin)
	if d.Err != nil {
		f.add("Err", loadError(d.Err))
	}
	return f.inline()
}

func loadError(err *resolve.Error) jen.Code {
	var f fields
	f.text("Class", err.Class)
	f.text("Code", err.Code)
	f.text("Message", err.Message)
	f.flag("RequireStack", err.RequireStack)
	return jen.Op("&").Qual(nodePath, "LoadError").Add(f.inline())
}

// describeTables returns a *module.Description. The build has checked the attributes of the requests, so they are left out.
func describeTables(p *ast.Program, slotOf func(*ast.Binding) int) jen.Code {
	imported := func(request *ast.ModuleRequest, name string, namespace bool) (f fields) {
		f.add("Request", jen.Lit(request.Index))
		f.text("ImportName", name)
		f.flag("Namespace", namespace)
		return f
	}
	var f fields
	f.list("Requests", modulePath, "Request", each(p.Requests, func(request *ast.ModuleRequest) jen.Code {
		return fields{field("Specifier", jen.Lit(request.Specifier))}.inline()
	}))
	f.list("Imports", modulePath, "ImportEntry", each(p.Imports, func(entry ast.ImportEntry) jen.Code {
		return append(imported(entry.Request, entry.ImportName, entry.Namespace), field("Slot", jen.Lit(slotOf(entry.Binding)))).inline()
	}))
	f.list("LocalExports", modulePath, "LocalExport", each(p.LocalExports, func(entry ast.LocalExport) jen.Code {
		return fields{field("ExportName", jen.Lit(entry.ExportName)), field("Slot", jen.Lit(slotOf(entry.Binding)))}.inline()
	}))
	f.list("IndirectExports", modulePath, "IndirectExport", each(p.IndirectExports, func(entry ast.IndirectExport) jen.Code {
		return append(imported(entry.Request, entry.ImportName, entry.Namespace), field("ExportName", jen.Lit(entry.ExportName))).inline()
	}))
	if len(p.StarExports) > 0 {
		indexes := each(p.StarExports, func(request *ast.ModuleRequest) jen.Code { return jen.Lit(request.Index) })
		f.add("StarExports", jen.Index().Int().Values(indexes...))
	}
	f.flag("HasTopLevelAwait", p.HasTopLevelAwait)
	return jen.Op("&").Qual(modulePath, "Description").Add(f.lines())
}
