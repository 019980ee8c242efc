// Package link resolves the exports of ES modules (ECMA-262, 16.2.1.7.2). The compiler and the runtime's linker share it.
package link

// A Module is a module record, as the algorithms see it. M is the implementing type itself, and equal values are the same module.
type Module[M any] interface {
	comparable
	// Export returns the entry for a name that the module exports other than through `export *`.
	Export(name string) (Binding[M], bool)
	// ExportNames lists the names that Export knows.
	ExportNames() []string
	// StarExports lists the modules named by `export * from`.
	StarExports() []M
}

// A Binding is what an exported name stands for.
type Binding[M any] struct {
	Kind   Kind
	Module M
	Name   string
}

// Kind says how to read a Binding.
type Kind uint8

// The kinds of binding. ResolveExport never returns Indirect.
const (
	Local     Kind = iota // the variable Name of Module
	Namespace             // the namespace object of Module; Name is empty
	Indirect              // whatever Module exports as Name
)

// Status is the outcome of ResolveExport.
type Status uint8

// The outcomes.
const (
	Resolved  Status = iota
	NotFound         // nothing provides the name, or its re-exports only lead back to themselves
	Ambiguous        // `export *` provides different bindings for the name
)

// A Linker resolves exports. It remembers which `export *` provides which name, so that importing every name of a module with
// thousands of them takes linear time. The zero value is ready for use, by one goroutine, on modules whose exports no longer change.
type Linker[M Module[M]] struct {
	providers map[M]map[string][]M
}

// ResolveExport finds the binding that m exports as name.
//
// The specification's recursion comes to this: visit each pair of module and name once, and demand that all the bindings reached
// are the same. A work list does that in any depth of re-exports.
func (l *Linker[M]) ResolveExport(m M, name string) (Binding[M], Status) {
	type request struct {
		module M
		name   string
	}
	var resolution Binding[M]
	status := NotFound
	visited := map[request]bool{}
	for pending := []request{{m, name}}; len(pending) > 0; {
		next := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if visited[next] {
			continue
		}
		visited[next] = true
		switch binding, exported := next.module.Export(next.name); {
		case !exported && next.name == "default": // `export *` never provides it
		case !exported:
			for _, star := range l.starsFor(next.module, next.name) {
				pending = append(pending, request{star, next.name})
			}
		case binding.Kind == Indirect:
			pending = append(pending, request{binding.Module, binding.Name})
		case status == Resolved && binding != resolution:
			return Binding[M]{}, Ambiguous
		default:
			resolution, status = binding, Resolved
		}
	}
	return resolution, status
}

// starsFor lists those of m's star exports that may provide name.
func (l *Linker[M]) starsFor(m M, name string) []M {
	if index, ok := l.providers[m]; ok {
		return index[name]
	}
	stars := m.StarExports()
	if len(stars) <= 2 { // quicker to search than to index
		return stars
	}
	index := map[string][]M{}
	for _, star := range stars {
		for _, provided := range ExportedNames(star) {
			index[provided] = append(index[provided], star)
		}
	}
	if l.providers == nil {
		l.providers = map[M]map[string][]M{}
	}
	l.providers[m] = index
	return index[name]
}

// ExportedNames is GetExportedNames, in no particular order. A namespace object has those of the names that ResolveExport resolves.
func ExportedNames[M Module[M]](m M) []string {
	var names []string
	listed := map[string]bool{}
	visited := map[M]bool{m: true}
	for queue := []M{m}; len(queue) > 0; queue = queue[1:] {
		for _, name := range queue[0].ExportNames() {
			if !listed[name] && (name != "default" || queue[0] == m) {
				listed[name] = true
				names = append(names, name)
			}
		}
		for _, star := range queue[0].StarExports() {
			if !visited[star] {
				visited[star] = true
				queue = append(queue, star)
			}
		}
	}
	return names
}
