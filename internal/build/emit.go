package build

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
)

const (
	emittedRuntimeDir = "third_party/jsc"
	ledgerName        = ".jsc-emit.json"
)

// A ledger lists the files that Emit has written in a folder, each with the hashes of the contents that it may have there.
type ledger map[string][]string

// Emit writes p's Go source into dir, with the runtime, as a module that plain `go build` builds.
// It replaces and removes only files that are as an earlier Emit left them.
func (b *Builder) Emit(ctx context.Context, p Program, dir string) error {
	g, err := b.load(p)
	if err != nil {
		return err
	}
	p.Code.Format = true
	files, err := b.generateFiles(ctx, g, p.Code)
	if err != nil {
		return err
	}
	b.Progress.Stage("writing")
	rt, err := readRuntime(b.source, files)
	if err != nil {
		return err
	}
	files = append(files, rt.moduleFiles("./"+emittedRuntimeDir)...)
	for _, file := range rt.files {
		files = append(files, File{Path: path.Join(emittedRuntimeDir, file.Path), Data: file.Data})
	}
	return syncFolder(dir, files)
}

func syncFolder(dir string, files []File) error {
	known, err := readLedger(dir)
	if err != nil {
		return err
	}
	next := ledger{}
	for _, file := range files {
		next[file.Path] = []string{contentHash(file.Data)}
		known[file.Path] = append(known[file.Path], next[file.Path]...)
	}
	names := slices.Sorted(maps.Keys(known))
	for _, name := range names {
		path := filepath.Join(dir, name)
		data, err := os.ReadFile(path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return err
		case !slices.Contains(known[name], contentHash(data)):
			return fmt.Errorf("%s was not written by jsc, or has been edited since; move it away, or name another folder with -o", path)
		}
	}
	// While the files change, the ledger admits both contents, so that an interrupted run can be repeated.
	if err := known.write(dir); err != nil {
		return err
	}
	for _, name := range names {
		if next[name] == nil {
			if err := removeEmitted(dir, name); err != nil {
				return err
			}
		}
	}
	for _, file := range files {
		if err := updateFile(dir, file); err != nil {
			return err
		}
	}
	return next.write(dir)
}

// removeEmitted removes a file below dir, and the folders that this leaves empty.
func removeEmitted(dir, name string) error {
	if err := os.Remove(filepath.Join(dir, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for name = path.Dir(name); name != "."; name = path.Dir(name) {
		if info, err := os.Lstat(filepath.Join(dir, name)); err == nil && info.IsDir() {
			_ = os.Remove(filepath.Join(dir, name)) // fails unless it is empty
		}
	}
	return nil
}

func contentHash(data []byte) string { return hashFiles([]File{{Data: data}}) }

func readLedger(dir string) (ledger, error) {
	path := filepath.Join(dir, ledgerName)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return ledger{}, nil
	}
	if err != nil {
		return nil, err
	}
	var known ledger
	damaged := json.Unmarshal(data, &known) != nil || known == nil
	for name := range known {
		damaged = damaged || !fs.ValidPath(name) || !filepath.IsLocal(name)
	}
	if damaged {
		return nil, fmt.Errorf("%s, the list of files that jsc wrote, is damaged; name another folder with -o", path)
	}
	return known, nil
}

func (l ledger) write(dir string) error {
	data, err := json.MarshalIndent(l, "", "\t")
	if err != nil {
		return err
	}
	return updateFile(dir, File{Path: ledgerName, Data: append(data, '\n')})
}
