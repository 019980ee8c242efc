package fs

import (
	"math"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/jsc-go/jsc/internal/resolve"
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node/define"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// pathText returns an argument that is a string, a Buffer or a file: URL.
func (c *call) pathText(i int, name string) (path string) {
	r, v := c.r, c.arg(i)
	switch {
	case v.IsString():
		path = v.AsString().String()
	case v.Kind() == jsrt.KindUint8Array:
		path = string(v.AsTypedArray().Bytes())
	case c.option(i, "href").IsString() && c.option(i, "protocol").Truthy() && c.option(i, "path").IsUndefined():
		var err *resolve.Error
		if path, err = resolve.FilePath(c.option(i, "href").AsString().String()); err != nil {
			panic(c.env.Exception(err))
		}
	default:
		panic(errs.InvalidArgType(r, name, "of type string or an instance of Buffer or URL", v))
	}
	if strings.IndexByte(path, 0) >= 0 {
		panic(errs.InvalidArgValue(r, name, "must be a string, Uint8Array, or URL without null bytes", v))
	}
	return path
}

// source returns a path that is only read. An embedded one needs no access to the file system.
func (c *call) source(i int, name string) place {
	p := c.locate(c.pathText(i, name))
	if p.entry == nil {
		c.env.RequireFiles()
	}
	return p
}

// target returns a path that is changed.
func (c *call) target(i int, name string) place {
	p := c.locate(c.pathText(i, name))
	c.env.RequireFiles()
	return p
}

// fd returns the first argument as the number of a descriptor.
func (c *call) fd() int {
	if h := handleClass.Of(c.arg(0)); h != nil {
		return h.fd
	}
	return int(errs.Integer(c.r, "fd", c.arg(0), 0, math.MaxInt32))
}

func (c *call) option(i int, name string) jsrt.Value { return define.Option(c.r, c.arg(i), name) }

// flag returns an option that must be a boolean if it is given.
func (c *call) flag(i int, name string, fallback bool) bool {
	if v := c.option(i, name); !v.IsUndefined() {
		return errs.Boolean(c.r, "options."+name, v)
	}
	return fallback
}

// encodingName reads an argument that is an encoding, or options that may hold one, and notes their signal.
func (c *call) encodingName(i int) jsrt.Value {
	switch v := c.arg(i); {
	case v.IsString() || v.IsNullish():
		return v
	case !v.IsObject():
		panic(errs.InvalidArgType(c.r, "options", "one of type string or object", v))
	}
	if signal := c.option(i, "signal"); signal.IsObject() && c.form != synchronous {
		c.signal = signal.AsObject()
	}
	return c.option(i, "encoding")
}

func (c *call) integer(name string, v jsrt.Value, fallback, low, high int64) int64 {
	if v.IsNullish() {
		return fallback
	}
	return errs.Integer(c.r, name, v, low, high)
}

// required is the fallback of an argument that has none.
const required = -1

// mode returns permissions, given as a number or in octal.
func (c *call) mode(v jsrt.Value, fallback int64) uint32 {
	if v.IsString() {
		mode, err := strconv.ParseUint(v.AsString().String(), 8, 32)
		if err != nil {
			panic(errs.InvalidArgValue(c.r, "mode", "must be a 32-bit unsigned integer or an octal string", v))
		}
		return uint32(mode)
	}
	if fallback == required {
		errs.Number(c.r, "mode", v)
	}
	return uint32(c.integer("mode", v, fallback, 0, math.MaxUint32))
}

// numericFlags pairs the bits of fs.constants, which are the same on every system, with this system's.
var numericFlags = [...][2]int{
	{1, os.O_WRONLY}, {2, os.O_RDWR}, {64, os.O_CREATE}, {128, os.O_EXCL}, {512, os.O_TRUNC}, {1024, os.O_APPEND}, {4096, os.O_SYNC},
	{256, openNoTerminal}, {2048, openNonBlocking}, {65536, openDirectory}, {131072, openNoFollow},
}

// openFlags returns flags for open, given as a number or as letters.
func (c *call) openFlags(v jsrt.Value, fallback string) (flags int) {
	if v.IsNumber() {
		bits := int(errs.Integer(c.r, "flags", v, math.MinInt32, math.MaxInt32))
		for _, pair := range numericFlags {
			if bits&pair[0] != 0 {
				flags |= pair[1]
			}
		}
		return flags
	}
	letters := fallback
	if !v.IsNullish() {
		letters = jsrt.Describe(v)
	}
	letters, update := strings.CutSuffix(letters, "+")
	switch letters {
	case "r":
	case "rs", "sr":
		flags = os.O_SYNC
	case "w":
		flags = os.O_CREATE | os.O_TRUNC
	case "wx", "xw":
		flags = os.O_CREATE | os.O_TRUNC | os.O_EXCL
	case "a":
		flags = os.O_CREATE | os.O_APPEND
	case "ax", "xa":
		flags = os.O_CREATE | os.O_APPEND | os.O_EXCL
	case "as", "sa":
		flags = os.O_CREATE | os.O_APPEND | os.O_SYNC
	default:
		panic(errs.InvalidArgValue(c.r, "flags", "is invalid", v))
	}
	if update {
		return flags | os.O_RDWR
	}
	if flags&os.O_CREATE != 0 {
		return flags | os.O_WRONLY
	}
	return flags
}

// time returns an argument that is a Date or a number of seconds.
func (c *call) time(i int) time.Time {
	v, seconds := c.arg(i), math.NaN()
	switch {
	case v.IsNumber() && v.Float() < 0:
		return time.Now()
	case v.IsNumber() || v.IsString():
		seconds = c.r.ToNumber(v)
	case v.IsObject() && !v.IsArray():
		seconds = c.r.ToNumber(v) / 1000
	}
	if math.IsNaN(seconds) || math.IsInf(seconds, 0) {
		panic(errs.InvalidArgType(c.r, "time", "an instance of Date or an Time in seconds", v))
	}
	return time.UnixMicro(int64(math.Round(seconds * 1e6)))
}

// owner returns the uid and gid that follow the first argument.
func (c *call) owner() (uid, gid int) {
	return int(errs.Integer(c.r, "uid", c.arg(1), -1, math.MaxUint32)), int(errs.Integer(c.r, "gid", c.arg(2), -1, math.MaxUint32))
}
