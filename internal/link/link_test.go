package link

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

type record struct {
	exports map[string]Binding[*record]
	stars   []*record
}

func (r *record) Export(name string) (Binding[*record], bool) {
	b, ok := r.exports[name]
	return b, ok
}
func (r *record) ExportNames() []string  { return slices.Sorted(maps.Keys(r.exports)) }
func (r *record) StarExports() []*record { return r.stars }

type visit struct {
	module *record
	name   string
}

// specResolve follows the specification's steps.
func specResolve(m *record, name string, resolveSet map[visit]bool) (Binding[*record], Status) {
	if resolveSet[visit{m, name}] {
		return Binding[*record]{}, NotFound
	}
	resolveSet[visit{m, name}] = true
	if b, ok := m.exports[name]; ok {
		if b.Kind == Indirect {
			return specResolve(b.Module, b.Name, resolveSet)
		}
		return b, Resolved
	}
	var star Binding[*record]
	status := NotFound
	if name == "default" {
		return star, status
	}
	for _, imported := range m.stars {
		switch b, s := specResolve(imported, name, resolveSet); {
		case s == Ambiguous, s == Resolved && status == Resolved && b != star:
			return Binding[*record]{}, Ambiguous
		case s == Resolved:
			star, status = b, Resolved
		}
	}
	return star, status
}

func TestAgreesWithSpecification(t *testing.T) {
	names := []string{"a", "b", "default"}
	rapid.Check(t, func(t *rapid.T) {
		modules := []*record{{}, {}, {}, {}, {}}
		module := rapid.SampledFrom(modules)
		for _, m := range modules {
			m.stars = rapid.SliceOfN(module, 0, 4).Draw(t, "stars")
			m.exports = map[string]Binding[*record]{}
			for _, name := range names {
				other := rapid.SampledFrom(names).Draw(t, "name")
				switch rapid.IntRange(0, 5).Draw(t, "kind") {
				case 3:
					m.exports[name] = Binding[*record]{Local, m, other}
				case 4:
					m.exports[name] = Binding[*record]{Namespace, module.Draw(t, "of"), ""}
				case 5:
					m.exports[name] = Binding[*record]{Indirect, module.Draw(t, "from"), other}
				}
			}
		}
		var linker Linker[*record]
		for _, m := range modules {
			for _, name := range names {
				want, wantStatus := specResolve(m, name, map[visit]bool{})
				if got, status := linker.ResolveExport(m, name); got != want || status != wantStatus {
					t.Fatalf("%s: got %v, %v; want %v, %v", name, got, status, want, wantStatus)
				}
				if wantStatus != NotFound && !slices.Contains(ExportedNames(m), name) {
					t.Fatalf("%s resolves but is not listed", name)
				}
			}
		}
	})
}

func TestStarLeavesDefaultOut(t *testing.T) {
	inner := &record{exports: map[string]Binding[*record]{"default": {}, "x": {}}}
	outer := &record{exports: map[string]Binding[*record]{"x": {}, "y": {}}, stars: []*record{inner}}
	inner.stars = []*record{outer}
	if got := ExportedNames(outer); !slices.Equal(got, []string{"x", "y"}) {
		t.Errorf("got %q", got)
	}
}
