package build

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/jsc-go/jsc"
)

// A runtimeModule is the part of jsc's own module that programs link: jsrt and what it imports, without tests.
type runtimeModule struct {
	files        []File
	hash         string
	goMod, goSum []byte
}

// readRuntime collects the packages of source that the generated files import, directly or not.
func readRuntime(source fs.FS, generated []File) (*runtimeModule, error) {
	rt := &runtimeModule{}
	for _, name := range []string{"go.mod", "go.sum", "LICENSE"} {
		if err := rt.add(source, name); err != nil {
			return nil, err
		}
	}
	rt.goMod, rt.goSum = rt.files[0].Data, rt.files[1].Data
	visited := map[string]bool{}
	for pending := importedDirs(generated); len(pending) > 0; pending = pending[1:] {
		if dir := pending[0]; !visited[dir] {
			visited[dir] = true
			start := len(rt.files)
			if err := rt.addPackage(source, dir); err != nil {
				return nil, fmt.Errorf("bug in jsc: it does not carry the package %s: %w", dir, err)
			}
			pending = append(pending, importedDirs(rt.files[start:])...)
		}
	}
	slices.SortFunc(rt.files, func(a, b File) int { return strings.Compare(a.Path, b.Path) })
	rt.hash = hashFiles(rt.files)
	return rt, nil
}

func (rt *runtimeModule) add(source fs.FS, name string) error {
	data, err := fs.ReadFile(source, name)
	rt.files = append(rt.files, File{Path: name, Data: data})
	return err
}

// addPackage adds the files in dir, and those in folders below it that hold no Go, which the package may embed.
func (rt *runtimeModule) addPackage(source fs.FS, dir string) error {
	return fs.WalkDir(source, dir, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == dir || strings.HasSuffix(name, "_test.go"):
			return err
		case !entry.IsDir():
			return rt.add(source, name)
		}
		if code, _ := fs.Glob(source, path.Join(name, "*.go")); len(code) > 0 || entry.Name() == "testdata" {
			return fs.SkipDir
		}
		return nil
	})
}

// importedDirs lists the folders of jsc's module that files import.
func importedDirs(files []File) []string {
	var dirs []string
	for _, file := range files {
		if path.Ext(file.Path) != ".go" {
			continue
		}
		// The Go compiler reports a syntax error better than this could.
		syntax, _ := parser.ParseFile(token.NewFileSet(), file.Path, file.Data, parser.ImportsOnly|parser.SkipObjectResolution)
		for _, spec := range syntax.Imports {
			if dir, ok := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), jsc.ModulePath+"/"); ok {
				dirs = append(dirs, dir)
			}
		}
	}
	return dirs
}

// moduleFiles returns go.mod and go.sum for a generated module that finds the runtime at dir.
// They repeat jsc's own requirements, so Go fetches only the modules that it compiles, at the versions that jsc was tested with.
func (rt *runtimeModule) moduleFiles(dir string) []File {
	goMod := bytes.Replace(rt.goMod, []byte("module "+jsc.ModulePath), []byte("module program"), 1)
	goMod = fmt.Appendf(goMod, "\nrequire %[1]s v0.0.0\n\nreplace %[1]s => %[2]s\n", jsc.ModulePath, dir)
	return []File{{Path: "go.mod", Data: goMod}, {Path: "go.sum", Data: rt.goSum}}
}

// hashFiles returns a name for files, and for the settings that go with them.
func hashFiles(files []File, settings ...string) string {
	hash := sha256.New()
	fmt.Fprintf(hash, "%q\n", settings)
	for _, file := range files {
		fmt.Fprintf(hash, "%q %d\n", file.Path, len(file.Data))
		hash.Write(file.Data)
	}
	return hex.EncodeToString(hash.Sum(nil)[:16])
}
