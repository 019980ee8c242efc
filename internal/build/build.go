// Package build drives a build: it loads a program, has Go generated for it, and runs the Go toolchain on that and the runtime.
//
// The cache folder holds three kinds of entry, and any of them may be deleted between builds:
//
//	runtime/HASH/   the runtime's source, named by its content
//	work/RANDOM/    the generated module of a build in progress
//	bin/HASH/       a recent executable, named by all that it was made from
//
// Compiled packages live in Go's own cache. With -trimpath their keys hold no folder, so the runtime is compiled once for each
// version, and a generated package only when its text changes.
package build

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/jsc-go/jsc"
	"github.com/jsc-go/jsc/codegen"
	"github.com/jsc-go/jsc/frontend/graph"
)

// A Program says what to compile, and how.
type Program struct {
	Entries []string
	Graph   graph.Options
	Code    codegen.Options
}

// Name returns the name of the last entry, without its extension.
func (p Program) Name() string {
	entry := p.Entries[len(p.Entries)-1]
	if absolute, err := filepath.Abs(entry); err == nil { // so that "." has a name
		entry = absolute
	}
	base := filepath.Base(entry)
	return strings.TrimSuffix(base, filepath.Ext(base[1:]))
}

// A Builder builds programs. Builds may run side by side, in one process or in several.
type Builder struct {
	Target   Target
	Progress *Progress // may be nil

	cache    cache
	source   fs.FS
	generate func(*graph.Graph, codegen.Options) ([]File, error)
}

// New returns a Builder for the host, with its cache in $JSC_CACHE or else in the user's cache folder.
func New() (*Builder, error) {
	cache, err := openCache()
	if err != nil {
		return nil, err
	}
	return &Builder{Target: Host(), cache: cache, source: jsc.Source(), generate: codegen.Generate}, nil
}

// Build compiles p to an executable at output, or named after p if that is empty. If it fails, an earlier output stays as it was.
func (b *Builder) Build(ctx context.Context, p Program, output string) error {
	chosen := output != ""
	if !chosen {
		output = b.Target.ExecutableName(p.Name())
	}
	if isExecutable(output) {
		p.Graph.Output = output
	}
	g, err := b.load(p)
	if err != nil {
		return err
	}
	if err := checkOutput(output, chosen, g); err != nil {
		return err
	}
	executable, err := b.compile(ctx, g, p.Code)
	if err != nil {
		return err
	}
	return copyExecutable(executable, output)
}

// BuildInCache compiles p so that it sees its sources at their real paths, and returns the path of the executable in the cache.
func (b *Builder) BuildInCache(ctx context.Context, p Program) (string, error) {
	g, err := b.load(p)
	if err != nil {
		return "", err
	}
	p.Code.SourceRoot = g.Root
	return b.compile(ctx, g, p.Code)
}

// BuildFiles builds generated files to an executable at output, and keeps no copy of it.
func (b *Builder) BuildFiles(ctx context.Context, files []File, output string) error {
	rt, err := readRuntime(b.source, files)
	if err != nil {
		return err
	}
	return b.link(ctx, rt, files, "", func(executable string) error { return copyExecutable(executable, output) })
}

func (b *Builder) load(p Program) (*graph.Graph, error) {
	b.Progress.Stage("parsing")
	g, err := graph.Load(p.Entries, p.Graph)
	if err == nil {
		b.Progress.Loaded(g)
	}
	return g, err
}

// generateFiles runs the compiler, which cannot be interrupted, and stops waiting for it when ctx ends.
func (b *Builder) generateFiles(ctx context.Context, g *graph.Graph, options codegen.Options) ([]File, error) {
	b.Progress.Stage("generating Go")
	var files []File
	done := make(chan error, 1)
	go func() {
		var err error
		files, err = b.generate(g, options)
		done <- err
	}()
	select {
	case err := <-done:
		return files, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (b *Builder) compile(ctx context.Context, g *graph.Graph, options codegen.Options) (string, error) {
	files, err := b.generateFiles(ctx, g, options)
	if err != nil {
		return "", err
	}
	rt, err := readRuntime(b.source, files)
	if err != nil {
		return "", err
	}
	slot := b.cache.executable(hashFiles(files, rt.hash, b.Target.String()), b.Target.ExecutableName("program"))
	earlier := ""
	if slot.intact() {
		earlier = slot.path
	}
	return slot.path, b.link(ctx, rt, files, earlier, slot.store)
}

// link builds files in a work folder and hands the executable to keep. Go skips the linker if earlier is already what it would make.
func (b *Builder) link(ctx context.Context, rt *runtimeModule, files []File, earlier string, keep func(executable string) error) error {
	b.Progress.Stage("compiling Go")
	defer b.cache.trim()
	runtimeDir, err := b.cache.unpack(rt)
	if err != nil {
		return err
	}
	work, err := b.cache.newWorkDir()
	if err != nil {
		return err
	}
	keepWork := false
	defer func() {
		if !keepWork {
			_ = os.RemoveAll(work) // trim removes what this cannot
		}
	}()
	// The executable records this path, so it is relative.
	replacement, err := filepath.Rel(work, runtimeDir)
	if err != nil {
		return err
	}
	for _, file := range append(rt.moduleFiles(filepath.ToSlash(replacement)), files...) {
		if err := writeWorkFile(work, file); err != nil {
			return err
		}
	}
	executable := filepath.Join(work, b.Target.ExecutableName(".program"))
	if earlier != "" {
		_ = os.Link(earlier, executable) // without it the build is only slower
	}
	if err := goBuild(ctx, work, executable, b.Target); err != nil {
		keepWork = errors.As(err, new(*CompileError))
		return err
	}
	return keep(executable)
}
