package fs

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"

	"github.com/jsc-go/jsc/jsrt/node"
)

// files is the file system as a program sees it: the disk, with the embedded files under the executable's own path.
// It is safe for concurrent use.
type files struct {
	env         *node.Env
	descriptors descriptors
	// changed holds the paths of the embedded files that this run has changed, which it now finds beside the executable.
	changed sync.Map
}

// A place is where a path leads.
type place struct {
	name    string      // as the program gave it
	disk    string      // where it is, or would be, on the disk
	virtual string      // the clean, absolute path, if that is under the executable
	entry   *node.Entry // nil unless it is embedded
}

func (f *files) locate(name string) place {
	tree, p := f.env.Tree, place{name: name, disk: name}
	if f.env.Program.SourceRoot != "" || !strings.Contains(name, filepath.Base(tree.Root)) {
		return p
	}
	path, err := filepath.Abs(name)
	if err != nil {
		return p
	}
	if p.entry = tree.Lookup(path); p.entry != nil || tree.OnDisk(path) != path {
		p.disk, p.virtual = tree.OnDisk(path), path
	} else if strings.HasPrefix(name, tree.Root+string(filepath.Separator)) {
		p.disk = path // the system cannot pass through the executable on the way out with ..
	}
	if _, changed := f.changed.Load(path); changed {
		p.entry = nil
	}
	return p
}

func (f *files) child(parent place, name string) place {
	return f.locate(strings.TrimSuffix(parent.name, string(filepath.Separator)) + string(filepath.Separator) + name)
}

// makeRoom prepares the disk for a change at p, and returns the path to change. For a place under the executable it creates
// the folders that exist only embedded, and copies out an embedded file. A failure here shows in the change itself.
func (f *files) makeRoom(p place) string {
	if p.virtual == "" {
		return p.disk
	}
	if f.env.Tree.Lookup(filepath.Dir(p.virtual)) != nil {
		_ = os.MkdirAll(filepath.Dir(p.disk), 0o777)
	}
	switch {
	case p.entry == nil:
	case p.entry.IsDir:
		_ = os.Mkdir(p.disk, 0o777)
	default:
		// A copy that an earlier run left is kept, with what that run added to it.
		if file, err := openFile(p.disk, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666); err == nil {
			_, _ = file.WriteString(p.entry.Content())
			_ = file.Close()
		}
		f.changed.Store(p.virtual, true)
	}
	return p.disk
}

// status is stat, or lstat unless follow is set.
func (p place) status(follow bool) (status, error) {
	if p.entry != nil {
		return embeddedStatus(p.entry), nil
	}
	return statusOfPath(p.disk, follow)
}

func embeddedStatus(entry *node.Entry) status {
	s := status{mode: typeFile | 0o644, nlink: 1, blksize: 4096, size: int64(entry.Size())}
	if entry.IsDir {
		s.mode = typeDirectory | 0o755
	}
	// Programs tell files apart by their inode.
	for _, c := range []byte(entry.Path) {
		s.ino = (s.ino*257 + int64(c)) % (1<<45 - 55)
	}
	s.blocks = (s.size + 511) / 512
	return s
}

// An item is an entry of a folder.
type item struct {
	name string
	kind int64 // the type bits of a mode
}

// list returns the entries of a folder, sorted by name.
func (f *files) list(p place) (items []item, err error) {
	if p.entry != nil {
		if !p.entry.IsDir {
			return nil, syscall.ENOTDIR
		}
		for _, name := range p.entry.Children {
			if child := f.child(p, name).entry; child != nil {
				items = append(items, item{name, embeddedStatus(child).kind()})
			}
		}
	}
	if f.env.Powers.Files {
		entries, err := os.ReadDir(p.disk)
		if err != nil && p.entry == nil {
			return nil, err
		}
		for _, entry := range entries {
			items = append(items, item{entry.Name(), typeOf(entry.Type())})
		}
	}
	if p.entry != nil {
		slices.SortStableFunc(items, func(a, b item) int { return strings.Compare(a.name, b.name) })
		items = slices.CompactFunc(items, func(a, b item) bool { return a.name == b.name })
	}
	return items, nil
}
