package graph

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"

	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/source"
	"github.com/jsc-go/jsc/internal/resolve"
)

// Options adjusts what Load takes in. Paths and globs are relative to the working directory.
type Options struct {
	Script  bool     // the entries are classic scripts that share one global scope
	Assets  []string // globs of data files
	Include []string // globs of modules, packages, core modules, or the globals fetch, Intl and WebAssembly
	Output  string   // an earlier executable, which is never taken as a data file
	// DeferErrors leaves every failure of require and import() to run time, as conformance tests expect.
	DeferErrors bool
}

// Load reads the program that starts at entries: files, or one package folder.
//
// A fault in the program comes as a *source.Diagnostic, or several joined. A fault stops the build if the program is certain to meet
// it, or if it lies in one of the application's own modules and nothing is there to catch it. Otherwise it is thrown at run time, since
// packages refer to much that they never load.
func Load(entries []string, options Options) (*Graph, error) {
	if len(entries) == 0 || len(entries) > 1 && !options.Script {
		return nil, errors.New("a program has one entry file; several need --script")
	}
	disk := newRecordingDisk()
	l := &loader{
		options:  options,
		disk:     disk,
		resolver: resolve.New(disk),
		owners:   resolve.New(resolve.Disk{}),
		workers:  make(chan struct{}, runtime.GOMAXPROCS(0)),
		units:    map[unitKey]*unit{},
	}
	l.workDir, _ = realPath(".") // without it, diagnostics show absolute paths
	err := l.start(entries)
	l.pending.Wait()
	if err != nil {
		return nil, err
	}
	if err := l.check(); err != nil {
		return nil, err
	}
	return l.assemble()
}

type loader struct {
	options  Options
	workDir  string
	disk     *recordingDisk
	resolver *resolve.Resolver
	owners   *resolve.Resolver // reads the manifests that name packages, which need not go into the executable

	application owner
	entries     []*unit
	included    []*unit
	builtins    []string // from Options.Include, as are globals
	globals     []string

	workers chan struct{}
	pending sync.WaitGroup
	mu      sync.Mutex
	units   map[unitKey]*unit
}

type unitKey struct {
	path   string
	script bool
}

// A unit is a module while it is being loaded.
type unit struct {
	*Module
	owner   owner
	found   *findings
	guesses []*unit  // modules that a computed specifier may name
	data    []string // paths of the data files that it may read
	need    need

	fault  error          // why it cannot be loaded, for the user; nil if the reason lies in a module that it imports
	thrown *resolve.Error // why it cannot be loaded, for the program
}

// An owner is the package that a file belongs to.
type owner struct {
	name, dir string
	installed bool // under node_modules
}

func (l *loader) start(entries []string) error {
	for i, entry := range entries {
		path, err := l.findEntry(entry)
		if err != nil {
			return err
		}
		if i == 0 {
			l.application = l.ownerOf(path)
			l.application.dir = cmp.Or(l.application.dir, filepath.Dir(path))
		}
		l.entries = append(l.entries, l.unit(unitKey{path, l.options.Script}))
	}
	for _, name := range l.options.Include {
		if err := l.include(name); err != nil {
			return fmt.Errorf("--include %s: %w", name, err)
		}
	}
	return nil
}

// findEntry finds the file that `node entry` runs, except that a package folder stands for its command if it has one.
func (l *loader) findEntry(entry string) (string, error) {
	path, err := filepath.Abs(entry)
	if err != nil {
		return "", err
	}
	if l.options.Script {
		return filepath.EvalSymlinks(path)
	}
	if m, _ := l.resolver.Manifest(path); m != nil && m.Command() != "" {
		path = m.Command()
	}
	result, failure := l.resolver.Require(path, path)
	switch {
	case failure == nil:
		return result.Path, nil
	case failure.RequireStack && failure.Cause == nil:
		if _, err := os.Stat(entry); err != nil {
			return "", fmt.Errorf("cannot read %s: %w", entry, errors.Unwrap(err))
		}
		return "", fmt.Errorf(`the folder %s has no index.js, and no package.json whose "bin" or "main" names a file`, entry)
	}
	return "", diagnose(nil, source.Span{}, failure)
}

// ownerOf finds a file's package: the one installed around it, else the nearest named one, else the application.
func (l *loader) ownerOf(path string) owner {
	if name, dir := resolve.InstalledPackage(path); name != "" && dir != path {
		return owner{name: name, dir: dir, installed: true}
	}
	for dir := path; dir != filepath.Dir(dir); {
		dir = filepath.Dir(dir)
		if m, _ := l.owners.Manifest(dir); m != nil && m.Name != "" {
			return owner{name: m.Name, dir: dir}
		}
	}
	return l.application
}

// module returns the unit of the module at a real path.
func (l *loader) module(path string) *unit { return l.unit(unitKey{path: path}) }

// unit returns the unit for key, and starts to load it if it is new.
func (l *loader) unit(key unitKey) *unit {
	l.mu.Lock()
	defer l.mu.Unlock()
	u := l.units[key]
	if u == nil {
		u = &unit{Module: &Module{Path: key.path}, found: &findings{}}
		l.units[key] = u
		l.pending.Go(func() {
			l.workers <- struct{}{}
			defer func() { <-l.workers }()
			l.load(u, key.script)
		})
	}
	return u
}

func (l *loader) load(u *unit, script bool) {
	u.owner = l.ownerOf(u.Path)
	if err := l.read(u, script); err != nil {
		u.fail(err)
		return
	}
	if u.Program == nil {
		return
	}
	for _, request := range u.Program.Requests {
		l.addImport(u, request)
	}
	u.found = scan(u.Program, u.Path)
	for _, call := range u.found.calls {
		l.addCall(u, call)
	}
	l.guess(u)
}

func (l *loader) read(u *unit, script bool) error {
	format := resolve.Ambiguous
	if !script {
		var failure *resolve.Error
		if format, failure = l.resolver.Format(u.Path); failure != nil {
			return failure
		}
	}
	if format == resolve.Addon {
		return resolve.AddonError(u.Path)
	}
	text, err := readText(u.Path)
	if err != nil {
		return err
	}
	u.File = &source.File{Name: l.display(u.Path), Text: strings.TrimPrefix(text, source.BOM)}
	switch {
	case script:
		u.Program, err = parse(u.File, ast.Script)
	case format == resolve.JSON:
		u.Format = JSON
		err = checkJSON(u.File)
	default:
		u.Format = CommonJS
		if u.Program, err = parseAs(u.File, format); err == nil && u.Program.Goal == ast.Module {
			u.Format = ESM
		}
	}
	return err
}

// display returns a path as a user would type it.
func (l *loader) display(path string) string {
	if relative, err := filepath.Rel(l.workDir, path); err == nil && len(relative) < len(path) {
		return relative
	}
	return path
}

// fail records the first reason why u cannot be loaded.
func (u *unit) fail(err error) {
	if u.thrown != nil {
		return
	}
	u.fault = err
	u.thrown = &resolve.Error{Class: "Error", Message: err.Error()}
	if fault, ok := errors.AsType[*source.Diagnostic](err); ok {
		u.thrown = &resolve.Error{Class: cmp.Or(fault.Kind, "SyntaxError"), Message: fault.Message}
	} else if failure, ok := errors.AsType[*resolve.Error](err); ok {
		u.fault, u.thrown = diagnose(nil, source.Span{}, failure), failure
	}
}

func (l *loader) addImport(u *unit, request *ast.ModuleRequest) {
	d := &Dependency{Kind: Import, Specifier: request.Specifier, Span: request.Span, need: certain}
	u.Dependencies = append(u.Dependencies, d)
	result, failure := l.resolve(u.Path, Import, d.Specifier)
	if failure == nil && result.DataURL != "" {
		failure = &resolve.Error{Class: "Error", Message: "jsc does not compile static imports of data: URLs; move the code to a file"}
	}
	if failure == nil && result.Path != "" {
		failure = l.checkAttributes(result.Path, request.Attributes)
	}
	if failure == nil {
		l.connect(d, result)
		return
	}
	if u.thrown == nil {
		fault := diagnose(u.File, d.Span, failure)
		if meant, err := l.owners.Require(d.Specifier, u.Path); err == nil && failure.Code == resolve.CodeImportNotFound {
			advice := "an import needs the file's whole name; did you mean " + l.display(meant.Path) + "?"
			fault.Notes = append(fault.Notes, source.Note{Message: advice})
		}
		u.fault, u.thrown = fault, failure
	}
}

func (l *loader) checkAttributes(path string, attributes []ast.ImportAttribute) *resolve.Error {
	typeAttribute := ""
	for _, attribute := range attributes {
		if attribute.Key.Name != "type" {
			return resolve.UnsupportedAttribute(path, attribute.Key.Name, attribute.Value.Value)
		}
		typeAttribute = attribute.Value.Value
	}
	format, _ := l.resolver.Format(path) // resolve has reported any error
	return format.CheckImport(path, typeAttribute)
}

func (l *loader) addCall(u *unit, call *constantCall) {
	d := &Dependency{Kind: call.kind, Specifier: call.specifier, Span: call.span, need: call.need}
	result, failure := l.resolve(u.Path, d.Kind, d.Specifier)
	switch {
	case result.DataURL != "":
		return // the evaluator's business
	case call.resolveOnly && result.Path != "" && !isModuleFile(result.Path):
		u.data = append(u.data, result.Path)
		return
	case failure != nil:
		d.Err = failure
	default:
		l.connect(d, result)
	}
	u.Dependencies = append(u.Dependencies, d)
}

// resolve resolves a specifier, and refuses a file that cannot be loaded in that way. With such a refusal it still gives the result.
func (l *loader) resolve(importer string, kind DependencyKind, specifier string) (resolve.Result, *resolve.Error) {
	find := l.resolver.Import
	if kind == Require {
		find = l.resolver.Require
	}
	result, failure := find(specifier, importer)
	if result.Path == "" {
		return result, failure
	}
	switch format, failure := l.resolver.Format(result.Path); {
	case format == resolve.Addon:
		return result, resolve.AddonError(result.Path)
	case format == resolve.Other && kind != Require:
		return result, format.CheckImport(result.Path, "")
	default:
		return result, failure
	}
}

func (l *loader) connect(d *Dependency, result resolve.Result) {
	d.Builtin, d.Suffix = result.Builtin, result.Suffix
	if result.Path != "" {
		d.Module = l.module(result.Path).Module
	}
}
