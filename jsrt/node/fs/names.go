package fs

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// allAccess is R_OK | W_OK | X_OK.
const allAccess = 7

func access(c *call) job {
	p, mode := c.source(0, "path"), uint32(c.integer("mode", c.arg(1), 0, 0, allAccess))
	return job{work: func() error { return failed(p.access(mode), "access", p.name) }}
}

func (p place) access(mode uint32) error {
	if p.entry == nil {
		return checkAccess(p.disk, mode)
	}
	if owner := uint32(embeddedStatus(p.entry).mode >> 6); mode&^owner != 0 {
		return syscall.EACCES
	}
	return nil
}

func exists(c *call) job {
	var p place
	found := c.r.Try(func() { p = c.source(0, "path") }).IsHole()
	return job{
		work: func() error {
			found = found && p.access(0) == nil
			return nil
		},
		result: func() jsrt.Value { return jsrt.Bool(found) },
	}
}

// change returns the job of a system call that changes the path in the first argument.
func (c *call) change(name string, action func(path string) error) job {
	p := c.target(0, "path")
	return job{work: func() error { return failed(action(c.makeRoom(p)), name, p.name) }}
}

func chmod(c *call) job {
	mode := c.mode(c.arg(1), required)
	return c.change("chmod", func(path string) error { return os.Chmod(path, fileMode(mode)) })
}

func chown(c *call) job {
	uid, gid := c.owner()
	return c.change("chown", func(path string) error { return os.Chown(path, uid, gid) })
}

func lchown(c *call) job {
	uid, gid := c.owner()
	return c.change("lchown", func(path string) error { return os.Lchown(path, uid, gid) })
}

func utimes(c *call) job {
	accessed, modified := c.time(1), c.time(2)
	return c.change("utime", func(path string) error { return os.Chtimes(path, accessed, modified) })
}

// removal is like change for a system call that removes the path, which an embedded one cannot be.
func (c *call) removal(name string, action func(path string) error) job {
	p := c.target(0, "path")
	return job{work: func() error { return failed(p.remove(action), name, p.name) }}
}

func (p place) remove(action func(path string) error) error {
	if p.entry != nil {
		return syscall.EROFS
	}
	return action(p.disk)
}

func unlink(c *call) job { return c.removal("unlink", syscall.Unlink) }

func rmdir(c *call) job {
	if recursive := c.option(1, "recursive"); !recursive.IsUndefined() {
		panic(errs.InvalidArgValue(c.r, "options.recursive", "is no longer supported", recursive))
	}
	return c.removal("rmdir", syscall.Rmdir)
}

func rm(c *call) job {
	p, force, recursive := c.target(0, "path"), c.flag(1, "force", false), c.flag(1, "recursive", false)
	return job{work: func() error {
		switch s, err := p.status(false); {
		case force && errors.Is(err, fs.ErrNotExist):
			return nil
		case err != nil:
			return failed(err, "lstat", p.name)
		case s.kind() == typeDirectory && !recursive:
			message := "Path is a directory: rm returned EISDIR (is a directory) " + p.name
			return &failure{syscall.EISDIR, "rm", []string{p.name}, "ERR_FS_EISDIR", message}
		}
		return failed(p.remove(os.RemoveAll), "rm", p.name)
	}}
}

func rename(c *call) job {
	from, to := c.target(0, "oldPath"), c.target(1, "newPath")
	return job{work: func() error {
		return failed(from.remove(func(path string) error { return renamePath(path, c.makeRoom(to)) }), "rename", from.name, to.name)
	}}
}

func link(c *call) job {
	from, to := c.target(0, "existingPath"), c.target(1, "newPath")
	return job{work: func() error { return failed(os.Link(c.makeRoom(from), c.makeRoom(to)), "link", from.name, to.name) }}
}

func symlink(c *call) job {
	target, p := c.pathText(0, "target"), c.target(1, "path")
	return job{work: func() error { return failed(os.Symlink(target, c.makeRoom(p)), "symlink", target, p.name) }}
}

// pathJob returns a job whose result is a path, in the encoding that the second argument names.
func (c *call) pathJob(find func() (string, error)) job {
	decode, path := c.decoder(1, asText), ""
	return job{
		work: func() (err error) {
			path, err = find()
			return err
		},
		result: func() jsrt.Value { return decode([]byte(path)) },
	}
}

func readlink(c *call) job {
	p := c.source(0, "path")
	return c.pathJob(func() (string, error) {
		target, err := p.readlink()
		return target, failed(err, "readlink", p.name)
	})
}

func (p place) readlink() (string, error) {
	if p.entry != nil {
		return "", syscall.EINVAL
	}
	return os.Readlink(p.disk)
}

// realpath, as Node writes it in JavaScript, removes each .. before it follows links, and names the part that is missing.
func realpath(c *call) job {
	if c.form == withPromise {
		return nativeRealpath(c)
	}
	p := c.source(0, "path")
	return c.pathJob(func() (string, error) {
		p.disk = filepath.Clean(p.disk)
		path, err := p.realPath()
		if missing, ok := errors.AsType[*fs.PathError](err); ok {
			return "", failed(err, "lstat", missing.Path)
		}
		return path, failed(err, "stat", p.name)
	})
}

func nativeRealpath(c *call) job {
	p := c.source(0, "path")
	return c.pathJob(func() (string, error) {
		path, err := p.realPath()
		return path, failed(err, "realpath", p.name)
	})
}

func (p place) realPath() (string, error) {
	if p.entry != nil {
		return p.entry.Path, nil
	}
	path := p.disk
	if !filepath.IsAbs(path) {
		cwd, err := syscall.Getwd()
		if err != nil {
			return "", err
		}
		path = cwd + string(filepath.Separator) + path
	}
	real, err := filepath.EvalSymlinks(path)
	if _, isSystem := errors.AsType[syscall.Errno](err); err != nil && !isSystem {
		return "", syscall.ELOOP
	}
	return real, err
}
