package graph

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jsc-go/jsc/internal/resolve"
)

// guess takes in the modules and data files that u may come to by way of computed specifiers and paths.
func (l *loader) guess(u *unit) {
	for _, call := range u.found.patterns {
		l.guessModules(u, call.kind, call.specifier)
	}
	for _, p := range u.found.paths {
		u.data = append(u.data, l.dataFiles(u, p)...)
	}
	startsPrograms := slices.ContainsFunc(u.Dependencies, func(d *Dependency) bool {
		return d.Builtin == "worker_threads" || d.Builtin == "child_process"
	})
	if !u.found.computed && !startsPrograms {
		return
	}
	for _, file := range u.data {
		if isJavaScriptFile(file) {
			l.guessModule(u, Require, file)
		}
	}
	for _, name := range u.found.fileNames {
		l.guessModule(u, Require, name)
	}
}

func (l *loader) guessModule(u *unit, kind DependencyKind, specifier string) {
	if result, failure := l.resolve(u.Path, kind, specifier); failure == nil && isModuleFile(result.Path) {
		u.guesses = append(u.guesses, l.module(result.Path))
	}
}

func (l *loader) guessModules(u *unit, kind DependencyKind, p pattern) {
	text := string(p)
	switch {
	case strings.HasPrefix(text, "#"):
		if scope, _ := l.resolver.Scope(u.Path); scope != nil {
			l.guessAmong(u, kind, p, "", scope.Imported(namesUnder(scope.Dir())))
		}
	case resolve.IsRelative(text):
		l.guessFiles(u, kind, pattern(filepath.Join(filepath.Dir(u.Path), text)))
	case filepath.IsAbs(text):
		l.guessFiles(u, kind, pattern(filepath.Clean(text)))
	default:
		l.guessInPackages(u, kind, p)
	}
}

func (l *loader) guessFiles(u *unit, kind DependencyKind, p pattern) {
	dir := filepath.Dir(p.prefix() + "x")
	if dir != u.owner.dir && within(dir, u.owner.dir) {
		return // it could be anything on the disk
	}
	for _, file := range filesUnder(dir) {
		if isModuleFile(file) && slices.ContainsFunc(spellings(kind, file), p.matches) {
			l.guessModule(u, Require, file)
		}
	}
}

// guessInPackages handles 'package/lib/' + name, and also 'plugin-' + name.
func (l *loader) guessInPackages(u *unit, kind DependencyKind, p pattern) {
	name, rest := resolve.SplitPackage(string(p))
	for _, modules := range resolve.NodeModulePaths(filepath.Dir(u.Path)) {
		scope, _ := path.Split(pattern(name).prefix())
		entries, _ := os.ReadDir(filepath.Join(modules, scope))
		for _, entry := range entries {
			installed := scope + entry.Name()
			if !pattern(name).matches(installed) {
				continue
			}
			dir := filepath.Join(modules, installed)
			var subpaths []string
			if m, _ := l.owners.Manifest(dir); rest == "" {
				subpaths = []string{""}
			} else if m != nil && m.HasExports() {
				subpaths = m.Exported(namesUnder(dir))
			} else {
				subpaths = namesUnder(dir)
			}
			l.guessAmong(u, kind, p, installed, subpaths)
		}
	}
}

// guessAmong takes the modules that p matches among the subpaths ("./x") of a package, or among "#" specifiers.
func (l *loader) guessAmong(u *unit, kind DependencyKind, p pattern, packageName string, subpaths []string) {
	for _, subpath := range subpaths {
		if specifier := packageName + strings.TrimPrefix(subpath, "."); slices.ContainsFunc(spellings(kind, specifier), p.matches) {
			l.guessModule(u, kind, specifier)
		}
	}
}

// namesUnder lists the files below dir as "./name".
func namesUnder(dir string) []string {
	names := filesUnder(dir)
	for i, file := range names {
		names[i] = "./" + relativeName(dir, file)
	}
	return names
}

// spellings lists the ways in which a specifier may name a file.
func spellings(kind DependencyKind, file string) []string {
	if kind != Require {
		return []string{file}
	}
	stem := strings.TrimSuffix(file, filepath.Ext(file))
	if dir, ok := strings.CutSuffix(stem, "index"); ok && filepath.Base(stem) == "index" && dir != "" {
		return []string{file, stem, dir, dir[:len(dir)-1]}
	}
	return []string{file, stem}
}

// dataFiles lists the files that a path built on the location of u may name.
func (l *loader) dataFiles(u *unit, p pattern) []string {
	place := filepath.Clean(p.prefix())
	if !p.isConstant() {
		place = filepath.Dir(p.prefix() + "x")
	}
	switch {
	case strings.Contains(strings.ReplaceAll("/"+relativeName(filepath.Dir(u.Path), place), "/..", ""), "/."):
		return nil // a dotfile, the module's own folder, or something in a hidden folder
	case within(place, u.Path):
		return nil // the module itself or a folder around it, which is a base for other paths rather than data
	case p.isConstant() && isRegular(place):
		return []string{place}
	case l.isDependency(u) && !within(u.owner.dir, place), filepath.Base(place) == "node_modules":
		return nil
	}
	return slices.DeleteFunc(filesUnder(place), func(file string) bool { return !p.isConstant() && !p.matches(file) })
}
