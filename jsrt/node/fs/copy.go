package fs

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// copyExclusive is COPYFILE_EXCL.
const copyExclusive = 1

func copyFile(c *call) job {
	from, to, mode := c.source(0, "src"), c.target(1, "dest"), c.integer("mode", c.arg(2), 0, 0, 7)
	return job{work: func() error { return c.copyFile(from, to, mode&copyExclusive != 0) }}
}

func (f *files) copyFile(from, to place, exclusive bool) error {
	return failed(f.copyContent(from, to, exclusive), "copyfile", from.name, to.name)
}

func (f *files) copyContent(from, to place, exclusive bool) error {
	source, err := from.status(true)
	if err != nil {
		return err
	}
	flags := os.O_WRONLY | os.O_CREATE | os.O_TRUNC
	switch existing, err := to.status(true); {
	case source.kind() == typeDirectory:
		return syscall.EISDIR
	case exclusive:
		flags |= os.O_EXCL
	case err == nil && sameFile(from, to, source, existing):
		return nil
	}
	in, err := f.open(from, os.O_RDONLY, 0)
	if err != nil {
		return err
	}
	out, err := f.open(to, flags, uint32(source.mode&^typeMask))
	if err == nil {
		_, err = io.Copy(out.file, in.reader)
		err = cmp.Or(err, out.file.Chmod(fileMode(uint32(source.mode))), out.close())
	}
	return cmp.Or(err, in.close())
}

// A copier copies a tree, with the options of cp.
type copier struct {
	*files
	recursive, force, errorOnExist, dereference, preserveTimestamps, verbatimSymlinks bool
	// filter is nil if everything is copied.
	filter func(from, to place) bool
}

func cp(c *call) job {
	from, to := c.source(0, "src"), c.target(1, "dest")
	k := &copier{
		files: &c.files, recursive: c.flag(2, "recursive", false), force: c.flag(2, "force", true),
		errorOnExist: c.flag(2, "errorOnExist", false), dereference: c.flag(2, "dereference", false),
		preserveTimestamps: c.flag(2, "preserveTimestamps", false), verbatimSymlinks: c.flag(2, "verbatimSymlinks", false),
	}
	if filter := c.option(2, "filter"); !filter.IsUndefined() {
		errs.Function(c.r, "options.filter", filter)
		if c.form != synchronous {
			panic(errs.Unsupported(c.r, "The filter option of an asynchronous fs.cp"))
		}
		k.filter = func(from, to place) bool {
			return c.r.Call2(filter, jsrt.Undefined, jsrt.Str(from.name), jsrt.Str(to.name)).Truthy()
		}
	}
	return job{work: func() error { return k.copy(from, to) }}
}

func refusal(errno syscall.Errno, code, message string, p place) error {
	return &failure{errno, "cp", []string{p.name}, "ERR_FS_" + code, message}
}

func (k *copier) copy(from, to place) error {
	if k.filter != nil && !k.filter(from, to) {
		return nil
	}
	source, err := from.status(k.dereference)
	if err != nil {
		return failed(err, "lstat", from.name)
	}
	existing, err := to.status(k.dereference)
	exists, isFolder := err == nil, source.kind() == typeDirectory
	switch {
	case exists && sameFile(from, to, source, existing):
		return refusal(syscall.EINVAL, "CP_EINVAL", "src and dest cannot be the same "+to.name, to)
	case exists && isFolder && existing.kind() != typeDirectory:
		return refusal(syscall.EISDIR, "CP_DIR_TO_NON_DIR", "Cannot overwrite non-directory "+to.name+" with directory "+from.name, to)
	case exists && !isFolder && existing.kind() == typeDirectory:
		return refusal(syscall.ENOTDIR, "CP_NON_DIR_TO_DIR", "Cannot overwrite directory "+to.name+" with non-directory "+from.name, to)
	case isFolder:
		return k.copyFolder(from, to, source, exists)
	case exists && !k.force && k.errorOnExist:
		return refusal(syscall.EEXIST, "CP_EEXIST", to.name+" already exists", to)
	case exists && !k.force:
		return nil
	case source.kind() == typeFIFO || source.kind() == typeSocket:
		return refusal(syscall.EINVAL, "CP_UNKNOWN", "Cannot copy a pipe or a socket: "+from.name, from)
	}
	path := k.makeRoom(to)
	_ = os.MkdirAll(filepath.Dir(path), 0o777) // a failure of either shows in what follows
	_ = syscall.Unlink(path)
	if source.kind() == typeLink {
		return k.copyLink(from, path)
	}
	if err := k.copyFile(from, k.locate(to.name), false); err != nil || !k.preserveTimestamps {
		return err
	}
	return failed(os.Chtimes(path, time.Unix(0, source.times[0]), time.Unix(0, source.times[1])), "utime", to.name)
}

func (k *copier) copyFolder(from, to place, source status, exists bool) error {
	if isInside(to, from) {
		return refusal(syscall.EINVAL, "CP_EINVAL", "Cannot copy "+from.name+" to a subdirectory of self "+to.name, to)
	}
	if !k.recursive {
		return refusal(syscall.EISDIR, "EISDIR", "Recursive option not enabled, cannot copy a directory: "+from.name, from)
	}
	items, err := k.list(from)
	if err != nil {
		return failed(err, "opendir", from.name)
	}
	if _, err := k.makeFolders(to, 0o777); err != nil {
		return failed(err, "mkdir", to.name)
	}
	for _, item := range items {
		if err := k.copy(k.child(from, item.name), k.child(to, item.name)); err != nil {
			return err
		}
	}
	if exists {
		return nil
	}
	return failed(os.Chmod(to.disk, fileMode(uint32(source.mode))), "chmod", to.name)
}

// isInside reports whether p, which need not exist, is or would be in a folder, wherever links lead.
func isInside(p, folder place) bool {
	outer, err := folder.realPath()
	for err == nil {
		if inner, err := p.realPath(); err == nil {
			return strings.HasPrefix(inner+string(filepath.Separator), outer+string(filepath.Separator))
		}
		if filepath.Dir(p.disk) == p.disk {
			break
		}
		p = place{disk: filepath.Dir(p.disk)}
	}
	return false
}

func (k *copier) copyLink(from place, path string) error {
	target, err := from.readlink()
	if err == nil && !k.verbatimSymlinks && !filepath.IsAbs(target) {
		target, err = filepath.Abs(filepath.Join(filepath.Dir(from.disk), target))
	}
	if err != nil {
		return failed(err, "readlink", from.name)
	}
	return failed(os.Symlink(target, path), "symlink", target, path)
}

// sameFile reports whether two places, with the given statuses, are one file.
func sameFile(a, b place, first, second status) bool {
	if first.ino != 0 {
		return first.dev == second.dev && first.ino == second.ino
	}
	x, _ := os.Stat(a.disk)
	y, _ := os.Stat(b.disk)
	return os.SameFile(x, y)
}
