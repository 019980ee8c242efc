package wiring

import (
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/jsc-go/jsc/frontend/graph"
)

// A coreModule is one of Node's modules that the runtime implements.
type coreModule struct {
	name      string
	pkg, load string // the package under jsrt/node, and its func(*node.Env) jsrt.Value; empty for an alias
	// always marks a module behind a global, which a program can reach without naming it.
	always bool
	// globals, in place of always, is for a larger module: it holds the starts of its globals' names.
	globals []string
	// needs lists the modules that this one asks the Env for, other than those that are always there.
	needs []string
}

var coreModules = []coreModule{
	{name: "assert", pkg: "assert", load: "Load"},
	{name: "assert/strict", pkg: "assert", load: "LoadStrict", needs: []string{"assert"}},
	{name: "async_hooks", pkg: "asynchooks", load: "Load"},
	{name: "buffer", pkg: "buffer", load: "Load", always: true},
	{name: "child_process", pkg: "childprocess", load: "Load", needs: []string{"stream"}},
	{name: "console", pkg: "console", load: "Load", always: true},
	{name: "constants", pkg: "os", load: "LoadConstants", needs: []string{"fs"}},
	{name: "crypto", pkg: "crypto", load: "Load", needs: []string{"internal/webcrypto", "stream"}},
	{name: "diagnostics_channel", pkg: "diagnostics", load: "Load"},
	{name: "events", pkg: "events", load: "Load"},
	{name: "fs", pkg: "fs", load: "Load", needs: []string{"fs/promises", "readline"}},
	{name: "fs/promises", pkg: "fs", load: "LoadPromises", needs: []string{"fs"}},
	{name: "internal/stdio", pkg: "stdio", load: "Load"},
	{name: "internal/clone", pkg: "clone", load: "Load", globals: []string{"structuredClone"}, needs: []string{"internal/web"}},
	{name: "internal/web", pkg: "web", load: "Load", globals: []string{"Abort", "DOMException", "Event"}},
	{name: "internal/webcrypto", pkg: "crypto", load: "LoadWeb", globals: []string{"crypto"}},
	{name: "module", pkg: "module", load: "Load", always: true},
	{name: "os", pkg: "os", load: "Load"},
	{name: "path", pkg: "path", load: "Load", needs: []string{"path/win32"}},
	{name: "path/posix", pkg: "path", load: "LoadPosix", needs: []string{"path/win32"}},
	{name: "path/win32", pkg: "path", load: "LoadWin32"},
	{name: "perf_hooks", pkg: "perf", load: "Load", globals: []string{"performance", "Performance"}},
	{name: "process", pkg: "process", load: "Load", always: true},
	{name: "querystring", pkg: "url", load: "LoadQueryString"},
	{name: "readline", pkg: "readline", load: "Load", needs: []string{"readline/promises"}},
	{name: "readline/promises", pkg: "readline", load: "LoadPromises", needs: []string{"internal/stdio"}},
	{name: "stream", pkg: "stream", load: "Load", needs: []string{"stream/promises"}},
	{name: "stream/consumers", pkg: "stream", load: "LoadConsumers"},
	{name: "stream/promises", pkg: "stream", load: "LoadPromises", needs: []string{"internal/stdio"}},
	{name: "string_decoder", pkg: "stringdecoder", load: "Load"},
	{name: "sys", needs: []string{"util"}},
	{name: "timers", pkg: "timers", load: "Load", always: true},
	{name: "timers/promises", pkg: "timers", load: "LoadPromises", always: true},
	{name: "tty", pkg: "stdio", load: "LoadTTY", needs: []string{"internal/stdio"}},
	{name: "url", pkg: "url", load: "Load", globals: []string{"URL"}, needs: []string{"querystring"}},
	{name: "util", pkg: "util", load: "Load", globals: []string{"Text"}, needs: []string{"util/types"}},
	{name: "util/types", pkg: "util", load: "LoadTypes"},
	{name: "vm", pkg: "vm", load: "Load"},
}

// builtins returns a node.Builtin for each core module that the program can reach.
func builtins(g *graph.Graph) (code []jen.Code) {
	reached := map[string]bool{}
	var reach func(name string)
	reach = func(name string) {
		i := slices.IndexFunc(coreModules, func(m coreModule) bool { return m.name == name })
		if i >= 0 && !reached[name] {
			reached[name] = true
			for _, needed := range coreModules[i].needs {
				reach(needed)
			}
		}
	}
	for _, m := range coreModules {
		// Code that arrives at run time may name any global.
		named := m.globals != nil && (mentions(g, m.globals...) || mentions(g, "eval", "Function"))
		if m.always || g.Computed || slices.Contains(g.Builtins, m.name) || named {
			reach(m.name)
		}
	}
	if mentions(g, "stdin") {
		reach("internal/stdio")
	}
	for _, m := range coreModules {
		if reached[m.name] && m.pkg != "" {
			code = append(code, fields{field("Name", jen.Lit(m.name)), field("Load", jen.Qual(nodePath+"/"+m.pkg, m.load))}.inline())
		}
	}
	return code
}

// mentions reports whether the code of a program contains any of some names.
func mentions(g *graph.Graph, names ...string) bool {
	return slices.ContainsFunc(g.Modules, func(m *graph.Module) bool {
		return m.Format != graph.JSON && slices.ContainsFunc(names, func(name string) bool { return strings.Contains(m.File.Text, name) })
	})
}
