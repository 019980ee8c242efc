package node

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/jsc-go/jsc/internal/resolve"
)

// A Tree is the files that a program carries, which it sees under Root as if that were a folder. It is safe for concurrent use.
type Tree struct {
	// Root is the executable's own path, or the real source folder of a program that runs in place.
	Root string

	program *Program
	hasDisk bool
	once    sync.Once
	entries map[string]*Entry // by name
}

// An Entry is an embedded file or folder.
type Entry struct {
	// Path is absolute, with no symbolic links.
	Path string
	// Children holds the names in a folder, sorted.
	Children []string
	IsDir    bool

	program *Program
	module  *Module
	asset   *Asset
	broken  *LoadError
	link    string
}

func newTree(program *Program, powers Powers) *Tree {
	root := program.SourceRoot
	if root == "" {
		root = powers.Executable
	}
	if root == "" {
		root = string(filepath.Separator) + "program"
	}
	return &Tree{Root: root, program: program, hasDisk: powers.Files}
}

// Content returns the bytes of a file.
func (e *Entry) Content() string {
	switch {
	case e.asset != nil:
		return e.program.content(e.asset.Content)
	case e.module == nil:
		return ""
	case e.module.Format == JSON:
		return e.program.content(e.module.Text)
	}
	return e.module.source().Text
}

// Size returns the length of Content.
func (e *Entry) Size() int {
	if e.asset != nil {
		return e.asset.Content.Size
	}
	return len(e.Content())
}

// Lookup returns the embedded file or folder at a clean, absolute path, or nil. A program that runs in place has none: it reads the disk.
func (t *Tree) Lookup(path string) *Entry {
	if !t.isVirtual(path) {
		return nil
	}
	return t.find(path)
}

// OnDisk returns the place on the disk for a clean, absolute path: for one under the executable, the same place beside it.
func (t *Tree) OnDisk(path string) string {
	if !t.isVirtual(path) || path == t.Root {
		return path
	}
	return filepath.Join(filepath.Dir(t.Root), path[len(t.Root):])
}

func (t *Tree) isVirtual(path string) bool {
	_, inside := t.name(path)
	return inside && t.program.SourceRoot == ""
}

func (t *Tree) path(name string) string { return filepath.Join(t.Root, filepath.FromSlash(name)) }

func (t *Tree) name(path string) (name string, inside bool) {
	rest, inside := strings.CutPrefix(path, strings.TrimSuffix(t.Root, string(filepath.Separator)))
	switch {
	case !inside || rest != "" && !os.IsPathSeparator(rest[0]):
		return "", false
	case len(rest) <= 1:
		return ".", true
	}
	return filepath.ToSlash(rest[1:]), true
}

func (t *Tree) find(path string) *Entry {
	name, inside := t.name(filepath.Clean(path))
	if !inside {
		return nil
	}
	t.once.Do(t.index)
	return t.follow(name)
}

// follow finds a name through symbolic links, whose targets are free of them.
func (t *Tree) follow(name string) *Entry {
	entry := t.entries[name]
	if entry == nil {
		parent := t.follow(path.Dir(name))
		if parent == nil {
			return nil
		}
		dir, _ := t.name(parent.Path)
		entry = t.entries[path.Join(dir, path.Base(name))]
	}
	if entry != nil && entry.link != "" {
		return t.entries[entry.link]
	}
	return entry
}

func (t *Tree) index() {
	p := t.program
	t.entries = map[string]*Entry{".": {Path: t.Root, IsDir: true}}
	for i := range p.Modules {
		t.add(p.Modules[i].Name).module = &p.Modules[i]
	}
	for i := range p.Assets {
		t.add(p.Assets[i].Name).asset = &p.Assets[i]
	}
	for _, broken := range p.Broken {
		t.add(broken.Name).broken = broken.Err
	}
	for _, link := range p.Links {
		t.add(link.Name).link = link.Target
	}
	for _, entry := range t.entries {
		slices.Sort(entry.Children)
	}
}

func (t *Tree) add(name string) *Entry {
	if t.entries[name] == nil {
		t.entries[name] = &Entry{Path: t.path(name), program: t.program}
		parent := t.add(path.Dir(name))
		parent.IsDir, parent.Children = true, append(parent.Children, path.Base(name))
	}
	return t.entries[name]
}

// codeFS is where modules are sought: in the tree, and on the disk outside it. Code is never sought beside the executable.
type codeFS struct{ *Tree }

func (c codeFS) onDisk(path string) bool { return c.hasDisk && !c.isVirtual(path) }

func (c codeFS) IsDir(path string) (bool, error) {
	if c.onDisk(path) {
		return resolve.Disk{}.IsDir(path)
	}
	if entry := c.find(path); entry != nil {
		return entry.IsDir, nil
	}
	return false, fs.ErrNotExist
}

func (c codeFS) ReadFile(path string) ([]byte, error) {
	if c.onDisk(path) {
		return resolve.Disk{}.ReadFile(path)
	}
	if entry := c.find(path); entry != nil && !entry.IsDir {
		return []byte(entry.Content()), nil
	}
	return nil, fs.ErrNotExist
}

func (c codeFS) RealPath(path string) (string, error) {
	if c.onDisk(path) {
		return resolve.Disk{}.RealPath(path)
	}
	if entry := c.find(path); entry != nil {
		return entry.Path, nil
	}
	return "", fs.ErrNotExist
}
