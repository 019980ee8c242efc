package graph

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/jsc-go/jsc/internal/resolve"
)

// MaxAssetBytes is the most data that a program may carry. Go's linker refuses 2 GB.
const MaxAssetBytes = 1 << 30

// glob lists the files that a user's pattern matches, and those in the folders that it matches.
// Wildcards match no leading dot.
func (l *loader) glob(pattern string) ([]string, error) {
	matches, err := doublestar.FilepathGlob(pattern, doublestar.WithNoHidden(), doublestar.WithNoFollow())
	if _, missing := os.Stat(pattern); missing == nil { // a plain name, even if it has brackets
		matches, err = []string{pattern}, nil
	}
	var files []string
	for _, match := range matches {
		// The file keeps its own name if it is a link, since that is the name that the program reads.
		dir, err := realPath(filepath.Dir(match))
		if err != nil {
			return nil, err
		}
		if path := filepath.Join(dir, filepath.Base(match)); isRegular(path) {
			files = append(files, path)
		} else if !strings.HasSuffix(pattern, "**") { // which has matched the folder's files already
			files = append(files, filesUnder(path)...)
		}
	}
	slices.Sort(files)
	return files, err
}

// include takes in what one --include names. A package stands for its main module, for require and for import.
func (l *loader) include(name string) error {
	if builtin, ok := resolve.Builtin(name); ok {
		l.builtins = append(l.builtins, builtin)
		return nil
	}
	if name == "fetch" || name == "Intl" || name == "WebAssembly" {
		l.globals = append(l.globals, name)
		return nil
	}
	files, err := l.glob(name)
	if err != nil {
		return err
	}
	files = slices.DeleteFunc(files, func(path string) bool { return !isModuleFile(path) })
	if len(files) == 0 {
		for _, kind := range []DependencyKind{Require, Import} {
			if result, failure := l.resolve(l.entries[0].Path, kind, name); failure == nil && result.Path != "" {
				files = append(files, result.Path)
			}
		}
	}
	if len(files) == 0 {
		return errors.New("it matches no module, and names no installed package")
	}
	for _, file := range files {
		path, err := l.disk.RealPath(file)
		if err != nil {
			return err
		}
		l.included = append(l.included, l.module(path))
	}
	return nil
}

// readAssets reads the data files that the options name, those that the units may read, and the manifests that resolution used.
func (l *loader) readAssets(units []*unit) ([]*Asset, error) {
	wanted := map[string]bool{}
	for _, pattern := range l.options.Assets {
		files, err := l.glob(pattern)
		if err == nil && len(files) == 0 {
			err = errors.New("it matches no file")
		}
		if err != nil {
			return nil, fmt.Errorf("--assets %s: %w", pattern, err)
		}
		addAll(wanted, files)
	}
	roaming := map[string]bool{}
	for _, u := range units {
		addAll(wanted, u.data)
		if u.found.locationEscapes && l.isDependency(u) && !roaming[u.owner.dir] {
			roaming[u.owner.dir] = true
			addAll(wanted, slices.DeleteFunc(filesUnder(u.owner.dir), isNotData))
		}
	}

	output, _ := os.Stat(l.options.Output)
	var assets []*Asset
	var total int64
	for _, path := range sortedSet(slices.AppendSeq(slices.Collect(maps.Keys(wanted)), maps.Keys(l.disk.manifests))) {
		info, err := os.Stat(path)
		if err != nil {
			return nil, err
		}
		if os.SameFile(info, output) {
			continue
		}
		if total += info.Size(); total > MaxAssetBytes {
			return nil, fmt.Errorf("with %s, the program's data files exceed the limit of %d MB", l.display(path), MaxAssetBytes>>20)
		}
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		assets = append(assets, &Asset{Path: path, Data: data, Manifest: !wanted[path]})
	}
	return assets, nil
}

func (l *loader) isDependency(u *unit) bool { return u.owner.installed || u.owner != l.application }

// isNotData reports whether a file of a package is code or documentation.
func isNotData(path string) bool {
	name := strings.ToLower(filepath.Base(path))
	extension := filepath.Ext(name)
	return isJavaScriptFile(name) || extension == ".map" || extension == ".md" || extension == ".node" ||
		slices.Contains([]string{"license", "licence", "readme", "changelog", "authors"}, strings.TrimSuffix(name, ".txt"))
}

func addAll(set map[string]bool, names []string) {
	for _, name := range names {
		set[name] = true
	}
}
