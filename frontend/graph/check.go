package graph

import (
	"errors"
	"fmt"
	"maps"
	"slices"
)

// maxFaults is how many faults one build reports.
const maxFaults = 10

// unitOf returns the unit that d leads to, or nil. It is for use once loading has finished.
func (l *loader) unitOf(d *Dependency) *unit {
	if d.Module == nil {
		return nil
	}
	return l.units[unitKey{path: d.Module.Path}]
}

// ordered lists the units that the program reaches, each after its dependencies.
func (l *loader) ordered(follow func(*unit) bool) []*unit {
	var units []*unit
	visited := map[*unit]bool{nil: true}
	var visit func(*unit)
	visit = func(u *unit) {
		if visited[u] {
			return
		}
		visited[u] = true
		if follow(u) {
			for _, d := range u.Dependencies {
				visit(l.unitOf(d))
			}
			for _, guess := range u.guesses {
				visit(guess)
			}
		}
		units = append(units, u)
	}
	for _, root := range slices.Concat(l.entries, l.included) {
		visit(root)
	}
	return units
}

// check links the modules, and returns the faults that stop the build.
func (l *loader) check() error {
	units := l.ordered(func(*unit) bool { return true })
	l.spreadFailures(units)
	for _, u := range units {
		if u.thrown == nil {
			u.Detected = l.detectedExports(u)
			u.buildExportTable()
		}
	}
	var linker Linker
	for _, u := range units {
		if u.thrown == nil && u.Format == ESM {
			if fault := u.checkImports(&linker); fault != nil {
				u.fail(fault)
			}
		}
	}
	l.spreadFailures(units)
	for _, root := range slices.Concat(l.entries, l.included) {
		l.raiseNeed(root, certain)
	}

	var faults []error
	for _, u := range units {
		faults = append(faults, l.fatalFaults(u)...)
	}
	if len(faults) > maxFaults {
		faults = append(faults[:maxFaults], fmt.Errorf("and %d more errors", len(faults)-maxFaults))
	}
	return errors.Join(faults...)
}

// spreadFailures fails every module that imports a failed one, since linking it fails before any of its code runs.
func (l *loader) spreadFailures(units []*unit) {
	importers := map[*unit][]*unit{}
	var failed []*unit
	for _, u := range units {
		if u.thrown != nil {
			failed = append(failed, u)
		}
		for _, d := range u.Dependencies {
			if d.Kind == Import {
				importers[l.unitOf(d)] = append(importers[l.unitOf(d)], u)
			}
		}
	}
	for ; len(failed) > 0; failed = failed[1:] {
		for _, importer := range importers[failed[0]] {
			if importer.thrown == nil {
				importer.thrown = failed[0].thrown
				failed = append(failed, importer)
			}
		}
	}
}

// raiseNeed gives each module the need of the strongest chain of dependencies that leads to it.
func (l *loader) raiseNeed(u *unit, n need) {
	if u == nil || n <= u.need {
		return
	}
	u.need = n
	for _, d := range u.Dependencies {
		if d.Kind == Import || !l.options.DeferErrors {
			l.raiseNeed(l.unitOf(d), min(n, d.need))
		}
	}
}

func (l *loader) fatalFaults(u *unit) []error {
	var faults []error
	if u.fault != nil && (u.need == certain || u.need == possible && u.owner == l.application && !u.owner.installed) {
		faults = append(faults, u.fault)
	}
	for _, d := range u.Dependencies {
		if d.Err != nil && min(u.need, d.need) == certain && !l.options.DeferErrors {
			faults = append(faults, diagnose(u.File, d.Span, d.Err))
		}
	}
	return faults
}

// detectedExports gathers the names detected in u and in the CommonJS modules that it re-exports.
func (l *loader) detectedExports(u *unit) []string {
	names := map[string]bool{}
	visited := map[*unit]bool{nil: true, u: true}
	for queue := []*unit{u}; len(queue) > 0; queue = queue[1:] {
		next := queue[0]
		if next.Format != CommonJS {
			continue
		}
		maps.Copy(names, next.found.commonJS.names)
		for _, d := range next.Dependencies {
			if target := l.unitOf(d); d.Kind == Require && next.found.commonJS.reexports[d.Specifier] && !visited[target] {
				visited[target] = true
				queue = append(queue, target)
			}
		}
	}
	delete(names, "default")
	delete(names, "module.exports")
	return slices.Sorted(maps.Keys(names))
}
