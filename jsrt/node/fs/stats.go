package fs

import (
	"errors"
	"io/fs"
	"math"
	"syscall"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/date"
	"github.com/jsc-go/jsc/jsrt/node/define"
)

// A status is what the system knows of a file.
type status struct {
	dev, mode, nlink, uid, gid, rdev, blksize, ino, size, blocks int64
	// times are in nanoseconds, in the order of timeNames.
	times [len(timeNames)]int64
}

var (
	statusFields = [...]string{"dev", "mode", "nlink", "uid", "gid", "rdev", "blksize", "ino", "size", "blocks"}
	timeNames    = [...]string{"atime", "mtime", "ctime", "birthtime"}
	keyMode      = jsrt.StaticKey("mode")
)

// The type bits of a mode.
const (
	typeFIFO      = 0o010000
	typeCharacter = 0o020000
	typeDirectory = 0o040000
	typeBlock     = 0o060000
	typeFile      = 0o100000
	typeLink      = 0o120000
	typeSocket    = 0o140000
	typeMask      = 0o170000
)

// fileTypes lists each type with its test, and its bits in Go. It is in the order of libuv's numbers, from 1.
var fileTypes = [...]struct {
	kind int64
	test string
	bits fs.FileMode
}{
	{typeFile, "isFile", 0},
	{typeDirectory, "isDirectory", fs.ModeDir},
	{typeLink, "isSymbolicLink", fs.ModeSymlink},
	{typeFIFO, "isFIFO", fs.ModeNamedPipe},
	{typeSocket, "isSocket", fs.ModeSocket},
	{typeCharacter, "isCharacterDevice", fs.ModeDevice | fs.ModeCharDevice},
	{typeBlock, "isBlockDevice", fs.ModeDevice},
}

func (s status) kind() int64 { return s.mode & typeMask }

func typeOf(mode fs.FileMode) int64 {
	for _, t := range fileTypes {
		if mode.Type() == t.bits {
			return t.kind
		}
	}
	return 0
}

// fileMode returns permissions in Go's form.
func fileMode(mode uint32) fs.FileMode {
	result := fs.FileMode(mode).Perm()
	for i, bit := range [...]fs.FileMode{fs.ModeSticky, fs.ModeSetgid, fs.ModeSetuid} {
		if mode&(0o1000<<i) != 0 {
			result |= bit
		}
	}
	return result
}

// defineTypeTests adds isFile and its like, which pass is their receiver and an index of fileTypes.
func defineTypeTests(r *jsrt.Realm, proto *jsrt.Object, is func(this jsrt.Value, index int) bool) {
	methods := make([]jsrt.Method, len(fileTypes))
	for i, t := range fileTypes {
		methods[i] = jsrt.Method{Name: t.test, Code: func(_ *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
			return jsrt.Bool(is(this, i))
		}}
	}
	r.DefineMethods(proto, jsrt.NonEnumerable, methods)
}

// toFloat is Number(v).
func toFloat(r *jsrt.Realm, v jsrt.Value) float64 {
	if v.IsBigInt() {
		return float64(v.AsBigInt().Int64())
	}
	return r.ToNumber(v)
}

// statsShape returns the shape of Stats objects, or of BigIntStats objects.
func (s *state) statsShape(big bool) *jsrt.Shape {
	r, shape, name, units := s.env.Realm, &s.stats, "Stats", []string{"Ms"}
	if big {
		shape, name, units = &s.bigStats, "BigIntStats", []string{"Ms", "Ns"}
	}
	if *shape != nil {
		return *shape
	}
	var keys []jsrt.Key
	for _, field := range statusFields {
		keys = append(keys, jsrt.NewKey(field))
	}
	for _, unit := range units {
		for _, time := range timeNames {
			keys = append(keys, jsrt.NewKey(time+unit))
		}
	}
	setUp := func(_ *jsrt.Function, argc int, this, a, b, c jsrt.Value) jsrt.Value {
		for i, v := range define.Rest(r, 0, min(argc, len(keys)), a, b, c) {
			r.SetV(this, keys[i], v, true)
		}
		return jsrt.Undefined
	}
	_, proto := define.Class(r, name, len(keys), setUp, define.Ordinary(setUp), nil)
	defineTypeTests(r, proto, func(this jsrt.Value, i int) bool {
		return int64(toFloat(r, r.GetV(this, keyMode)))&typeMask == fileTypes[i].kind
	})
	for _, time := range timeNames {
		defineDate(r, proto, time)
	}
	*shape = r.ShapeOf(proto, keys...)
	return *shape
}

// defineDate adds an accessor that makes a Date at first use, and keeps it on the instance.
func defineDate(r *jsrt.Realm, proto *jsrt.Object, name string) {
	set := func(_ *jsrt.Function, _ int, this, v, _, _ jsrt.Value) jsrt.Value {
		r.ToObject(this).CreateDataProperty(r, jsrt.NewKey(name), v)
		return v
	}
	get := func(fn *jsrt.Function, _ int, this, _, _, _ jsrt.Value) jsrt.Value {
		v := date.New(r, math.Round(toFloat(r, define.Option(r, this, name+"Ms")))).Value()
		return set(fn, 1, this, v, jsrt.Undefined, jsrt.Undefined)
	}
	r.DefineAccessors(proto, jsrt.Configurable|jsrt.Enumerable, []jsrt.Accessor{{Name: name, Get: get, Set: set}})
}

func (s *state) newStats(st *status, big bool) jsrt.Value {
	values := make([]jsrt.Value, 0, len(statusFields)+2*len(timeNames))
	add := func(integer int64, number float64) {
		if big {
			values = append(values, jsrt.BigIntFromInt(integer))
		} else {
			values = append(values, jsrt.Number(number))
		}
	}
	for _, field := range [...]int64{st.dev, st.mode, st.nlink, st.uid, st.gid, st.rdev, st.blksize, st.ino, st.size, st.blocks} {
		add(field, float64(uint64(field)))
	}
	for _, t := range st.times {
		add(t/1e6, float64(t/1e9*1e3)+float64(t%1e9)/1e6)
	}
	for i := 0; big && i < len(st.times); i++ {
		add(st.times[i], 0)
	}
	return s.statsShape(big).NewWith(values...).Value()
}

func stat(c *call) job { return statPath(c, "stat", true) }

func lstat(c *call) job { return statPath(c, "lstat", false) }

func statPath(c *call, name string, follow bool) job {
	p, lenient := c.source(0, "path"), c.option(1, "throwIfNoEntry") == jsrt.False
	return c.statJob(func() (*status, error) {
		s, err := p.status(follow)
		if lenient && isAbsent(err) {
			return nil, nil
		}
		return &s, failed(err, name, p.name)
	})
}

func isAbsent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

func fstat(c *call) job {
	d := c.descriptor(c.fd())
	return c.statJob(func() (*status, error) {
		s, err := d.status()
		return &s, err
	})
}

func (c *call) statJob(get func() (*status, error)) job {
	big := c.option(1, "bigint").Truthy()
	var s *status
	return job{
		work: func() (err error) {
			s, err = get()
			return err
		},
		result: func() jsrt.Value {
			if s == nil {
				return jsrt.Undefined
			}
			return c.newStats(s, big)
		},
	}
}
