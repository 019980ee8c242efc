package graph

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jsc-go/jsc/internal/resolve"
)

// assemble turns the checked units into a Graph.
func (l *loader) assemble() (*Graph, error) {
	loads := func(u *unit) bool { return u.thrown == nil }
	all := l.ordered(loads)
	units := slices.DeleteFunc(slices.Clone(all), func(u *unit) bool { return !loads(u) })
	assets, err := l.readAssets(units)
	if err != nil {
		return nil, err
	}

	g := &Graph{Root: filepath.Dir(l.entries[0].Path), Assets: assets}
	for _, u := range all {
		g.widenRoot(u.Path)
	}
	for _, asset := range assets {
		g.widenRoot(asset.Path)
	}
	for _, asset := range assets {
		asset.Name = g.name(asset.Path)
	}
	for _, u := range all {
		if loads(u) {
			l.addModule(g, u)
		} else {
			g.Broken = append(g.Broken, Broken{g.name(u.Path), g.relocate(u.thrown)})
		}
	}
	for _, u := range l.entries {
		g.Entries = append(g.Entries, u.Module)
	}
	for link, target := range l.disk.links {
		if within(g.Root, link) && within(g.Root, target) {
			g.Links = append(g.Links, Link{g.name(link), g.name(target)})
		}
	}
	l.addPackages(g, units)
	g.Builtins = sortedSet(append(g.Builtins, l.builtins...))
	g.Globals = sortedSet(append(g.Globals, l.globals...))
	slices.SortFunc(g.Assets, func(a, b *Asset) int { return cmp.Compare(a.Name, b.Name) })
	slices.SortFunc(g.Links, func(a, b Link) int { return cmp.Compare(a.Name, b.Name) })
	slices.SortFunc(g.Broken, func(a, b Broken) int { return cmp.Compare(a.Name, b.Name) })
	return g, nil
}

func (l *loader) addModule(g *Graph, u *unit) {
	u.Name = g.name(u.Path)
	u.File.Name = u.Name
	u.Index = len(g.Modules)
	g.Modules = append(g.Modules, u.Module)
	for _, d := range u.Dependencies {
		if target := l.unitOf(d); target != nil && target.thrown != nil {
			d.Module, d.Err = nil, target.thrown
		}
		// The message about an absolute specifier quotes it, and that is the program's own text.
		if d.Err != nil && (!d.Err.RequireStack || !filepath.IsAbs(d.Specifier) || !strings.Contains(u.File.Text, d.Specifier)) {
			d.Err = g.relocate(d.Err)
		}
		if d.Builtin != "" {
			g.Builtins = append(g.Builtins, d.Builtin)
		}
	}
	g.Builtins = append(g.Builtins, u.found.builtins...)
	g.Globals = slices.AppendSeq(g.Globals, maps.Keys(u.found.globals))
	g.Computed = g.Computed || u.found.computed
}

func (l *loader) addPackages(g *Graph, units []*unit) {
	packages := map[owner]*Package{}
	for _, u := range units {
		if packages[u.owner] == nil {
			p := &Package{Name: u.owner.name, Dir: "."}
			if within(g.Root, u.owner.dir) {
				p.Dir = g.name(u.owner.dir)
			}
			packages[u.owner] = p
			g.Packages = append(g.Packages, p)
		}
		u.Package = packages[u.owner]
		u.Package.Modules = append(u.Package.Modules, u.Module)
	}
	application := packages[l.application]
	others := slices.DeleteFunc(g.Packages, func(p *Package) bool { return p == application })
	slices.SortStableFunc(others, func(a, b *Package) int { return cmp.Compare(a.Dir, b.Dir) })
	g.Packages = append([]*Package{application}, others...)
}

func (g *Graph) widenRoot(path string) {
	for !within(g.Root, path) && g.Root != filepath.Dir(g.Root) {
		g.Root = filepath.Dir(g.Root)
	}
}

func (g *Graph) name(path string) string { return relativeName(g.Root, path) }

// relocate returns failure with the build machine's folders taken out of its message.
func (g *Graph) relocate(failure *resolve.Error) *resolve.Error {
	var pairs []string
	mark := resolve.RootMark
	for dir := g.Root; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		pairs = append(pairs, resolve.FileURL(dir)+"/", "file://"+mark+"/")
		for _, before := range []string{" ", "'", `"`} {
			pairs = append(pairs, before+dir+string(filepath.Separator), before+mark+"/", before+dir+"'", before+mark+"'")
		}
		mark += "/.."
	}
	relocated := *failure
	relocated.Message = strings.NewReplacer(pairs...).Replace(" " + failure.Message)[1:]
	relocated.Cause = nil
	return &relocated
}

// relativeName returns the slash path from dir to path.
func relativeName(dir, path string) string {
	relative, err := filepath.Rel(dir, path)
	if err != nil { // on another Windows drive
		relative = strings.TrimPrefix(path, filepath.VolumeName(path)+`\`)
	}
	return filepath.ToSlash(relative)
}

// within reports whether path is dir or lies below it. Both are clean.
func within(dir, path string) bool {
	const separator = string(filepath.Separator)
	return path == dir || strings.HasPrefix(path, strings.TrimSuffix(dir, separator)+separator)
}

func sortedSet(names []string) []string {
	slices.Sort(names)
	return slices.Compact(names)
}
