package fs

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node/define"
)

func mkdir(c *call) job {
	p, recursive, modeArg := c.target(0, "path"), c.flag(1, "recursive", false), c.arg(1)
	if modeArg.IsObject() {
		modeArg = c.option(1, "mode")
	}
	mode, first := c.mode(modeArg, 0o777), ""
	if !recursive {
		return c.change("mkdir", func(path string) error { return os.Mkdir(path, fileMode(mode)) })
	}
	return job{
		work: func() (err error) {
			first, err = c.makeFolders(p, mode)
			return failed(err, "mkdir", p.name)
		},
		result: func() jsrt.Value {
			if first == "" {
				return jsrt.Hole
			}
			return jsrt.Str(first)
		},
	}
}

// makeFolders creates a folder and those that it is in, and returns the first that it created.
func (f *files) makeFolders(p place, mode uint32) (first string, err error) {
	err = os.Mkdir(f.makeRoom(p), fileMode(mode))
	if end := strings.LastIndexByte(strings.TrimRight(filepath.ToSlash(p.name), "/"), '/'); end > 0 && errors.Is(err, fs.ErrNotExist) {
		if first, err = f.makeFolders(f.locate(p.name[:end]), mode); err == nil {
			err = os.Mkdir(p.disk, fileMode(mode))
		}
	}
	if err == nil && first == "" {
		return p.name, nil
	}
	if errors.Is(err, fs.ErrExist) {
		if s, _ := p.status(true); s.kind() == typeDirectory {
			return first, nil
		}
	}
	return first, err
}

func mkdtemp(c *call) job {
	const letters, attempts = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", 1000
	prefix := c.target(0, "prefix").name
	return c.pathJob(func() (path string, err error) {
		err = syscall.EEXIST
		for i := 0; i < attempts && errors.Is(err, fs.ErrExist); i++ {
			path = prefix
			for range len("XXXXXX") {
				path += string(letters[rand.IntN(len(letters))])
			}
			err = os.Mkdir(c.makeRoom(c.locate(path)), 0o700)
		}
		return path, failed(err, "mkdtemp", prefix+"XXXXXX")
	})
}

// A listing is the entries of one folder.
type listing struct {
	place
	prefix string // the path from the folder that was asked for
	items  []item
}

// walk lists a folder and, if recursive, those in it, breadth first. Like Node, it follows links as far as the system does.
func (f *files) walk(root place, recursive bool, name string) ([]listing, error) {
	listings := []listing{{place: root}}
	for i := 0; i < len(listings); i++ {
		parent := listings[i]
		items, err := f.list(parent.place)
		if err != nil {
			return nil, failed(err, name, parent.name)
		}
		listings[i].items = items
		for _, item := range items {
			if !recursive || item.kind != typeDirectory && item.kind != typeLink {
				continue
			}
			child := f.locate(filepath.Join(parent.name, item.name))
			if s, _ := child.status(true); s.kind() == typeDirectory {
				listings = append(listings, listing{place: child, prefix: parent.prefix + item.name + string(filepath.Separator)})
			}
		}
	}
	return listings, nil
}

// listJob returns a job that lists the folder in the first argument, and passes wrap its entries: names, or Dirents if typed.
func (c *call) listJob(name string, typed bool, wrap func(place, []jsrt.Value) jsrt.Value) job {
	p, decode, recursive := c.source(0, "path"), c.decoder(1, asText), c.option(1, "recursive").Truthy()
	var listings []listing
	return job{
		work: func() (err error) {
			listings, err = c.walk(p, recursive, name)
			return err
		},
		result: func() jsrt.Value {
			var entries []jsrt.Value
			for _, l := range listings {
				parent := jsrt.Str(l.name)
				for _, item := range l.items {
					if typed {
						entries = append(entries, c.newDirent(decode([]byte(item.name)), parent, item.kind))
					} else {
						entries = append(entries, decode([]byte(l.prefix+item.name)))
					}
				}
			}
			return wrap(p, entries)
		},
	}
}

func readdir(c *call) job {
	return c.listJob("scandir", c.option(1, "withFileTypes").Truthy(), func(_ place, entries []jsrt.Value) jsrt.Value {
		return c.r.AdoptValues(entries).Value()
	})
}

var (
	keyParentPath = jsrt.StaticKey("parentPath")
	symbolType    = jsrt.StaticSymbol("type")
)

func (s *state) direntPrototype() *jsrt.Object {
	if r := s.env.Realm; s.dirent == nil {
		_, s.dirent = define.Class(r, "Dirent", 3, nil, define.Ordinary(setUpDirent), nil)
		defineTypeTests(r, s.dirent, func(this jsrt.Value, i int) bool { return r.GetV(this, symbolType.Key()) == jsrt.Int(i+1) })
	}
	return s.dirent
}

func setUpDirent(fn *jsrt.Function, _ int, this, name, kind, parent jsrt.Value) jsrt.Value {
	this.AsObject().Set(fn.Realm(), jsrt.KeyName, name)
	this.AsObject().Set(fn.Realm(), keyParentPath, parent)
	this.AsObject().Set(fn.Realm(), symbolType.Key(), kind)
	return jsrt.Undefined
}

func (s *state) newDirent(name, parent jsrt.Value, kind int64) jsrt.Value {
	number := 0
	for i := range fileTypes {
		if fileTypes[i].kind == kind {
			number = i + 1
		}
	}
	shape := s.env.Realm.ShapeOf(s.direntPrototype(), jsrt.KeyName, keyParentPath, symbolType.Key())
	return shape.NewWith(name, parent, jsrt.Int(number)).Value()
}
