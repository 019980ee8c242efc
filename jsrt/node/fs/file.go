package fs

import (
	"cmp"
	"math"
	"os"
	"slices"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node/buffer"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

// opening returns the place in the first argument, for opening with the given flags.
func (c *call) opening(flags int) place {
	if changes(flags) {
		return c.target(0, "path")
	}
	return c.source(0, "path")
}

// withFile returns work that uses the first argument: a descriptor, or a path that it opens and closes.
func (c *call) withFile(flags int, mode uint32, use func(*descriptor) error) func() error {
	if c.arg(0).IsNumber() || handleClass.Of(c.arg(0)) != nil {
		d := c.descriptor(c.fd())
		return func() error { return use(d) }
	}
	p := c.opening(flags)
	return func() error {
		d, err := c.open(p, flags, mode)
		if err != nil {
			return err
		}
		return cmp.Or(use(d), d.close())
	}
}

func readFile(c *call) job {
	decode := c.decoder(1, asBuffer)
	var data []byte
	return job{
		work: c.withFile(c.openFlags(c.option(1, "flag"), "r"), 0o666, func(d *descriptor) (err error) {
			data, err = d.readAll()
			return err
		}),
		result: func() jsrt.Value { return decode(data) },
	}
}

func writeFile(c *call) job { return storeFile(c, "w") }

func appendFile(c *call) job { return storeFile(c, "a") }

func storeFile(c *call, letters string) job {
	data, flush := c.content(c.arg(1), c.encodingName(2)), c.flag(2, "flush", false)
	flags, mode := c.openFlags(c.option(2, "flag"), letters), c.mode(c.option(2, "mode"), 0o666)
	return job{work: c.withFile(flags, mode, func(d *descriptor) error {
		if _, err := d.write(data, currentPosition); err != nil || !flush {
			return err
		}
		return d.control("fsync", (*os.File).Sync)
	})}
}

func open(c *call) job {
	flags, mode := c.openFlags(c.arg(1), "r"), c.mode(c.arg(2), 0o666)
	p, fd := c.opening(flags), 0
	return job{
		work: func() error {
			d, err := c.open(p, flags, mode)
			if err == nil {
				fd = c.descriptors.add(d)
			}
			return err
		},
		result: func() jsrt.Value {
			if c.form == withPromise {
				return c.newHandle(fd)
			}
			return jsrt.Int(fd)
		},
	}
}

func closeFile(c *call) job {
	fd := c.fd()
	d := c.descriptor(fd)
	c.descriptors.remove(fd)
	if h := handleClass.Of(c.arg(0)); h != nil {
		return h.close(d)
	}
	return job{work: d.close}
}

// region reads the offset, length and position that follow a buffer, as arguments or as options from position i on.
func (c *call) region(data []byte, i int) ([]byte, int64) {
	offset, length, position := c.arg(i), c.arg(i+1), c.arg(i+2)
	if offset.IsObject() {
		offset, length, position = c.option(i, "offset"), c.option(i, "length"), c.option(i, "position")
	}
	data = data[c.integer("offset", offset, 0, 0, int64(len(data))):]
	size := c.integer("length", length, int64(len(data)), 0, errs.MaxSafeInteger)
	if size > int64(len(data)) {
		panic(errs.OutOfRange(c.r, "length", "<= "+jsrt.Describe(jsrt.Int(len(data))), length))
	}
	return data[:size], c.position(position)
}

func (c *call) position(v jsrt.Value) int64 {
	if v.IsBigInt() {
		return max(v.AsBigInt().Int64(), currentPosition)
	}
	if !v.IsNumber() || v.Float() < 0 || v.Float() != math.Trunc(v.Float()) {
		return currentPosition
	}
	return int64(min(v.Float(), errs.MaxSafeInteger))
}

// defaultReadSize is that of the buffer that read makes when it is given none.
const defaultReadSize = 16 << 10

func read(c *call) job {
	d, view, optionsAt := c.descriptor(c.fd()), c.arg(1), 2
	if _, isView := viewBytes(view); !isView && c.form != synchronous && (view.IsObject() || view.IsNullish()) {
		if view, optionsAt = c.option(1, "buffer"), 1; view.IsUndefined() {
			view = buffer.New(c.r, make([]byte, defaultReadSize))
		}
	}
	whole, isView := viewBytes(view)
	if !isView {
		panic(errs.InvalidArgType(c.r, "buffer", "an instance of Buffer, TypedArray, or DataView", view))
	}
	into, position := c.region(whole, optionsAt)
	return transfer(view, "bytesRead", "buffer", func() (int, error) { return d.read(into, position) })
}

func write(c *call) job {
	d, view := c.descriptor(c.fd()), c.arg(1)
	var data []byte
	var position int64
	if view.IsString() {
		data, position = c.data(view, "buffer", c.arg(3)), c.position(c.arg(2))
	} else {
		data, position = c.region(c.data(view, "buffer", jsrt.Undefined), 2)
	}
	return transfer(view, "bytesWritten", "buffer", func() (int, error) { return d.write(data, position) })
}

func writev(c *call) job {
	d, buffers, position := c.descriptor(c.fd()), c.arg(1), c.position(c.arg(2))
	if !buffers.IsArray() {
		panic(errs.InvalidArgType(c.r, "buffers", "an ArrayBufferView[]", buffers))
	}
	var parts [][]byte
	for _, v := range c.r.ListFromArrayLike(buffers) {
		part, isView := viewBytes(v)
		if !isView {
			panic(errs.InvalidArgType(c.r, "buffers", "an ArrayBufferView[]", buffers))
		}
		parts = append(parts, part)
	}
	return transfer(buffers, "bytesWritten", "buffers", func() (int, error) { return d.write(slices.Concat(parts...), position) })
}

func transfer(view jsrt.Value, countName, bufferName string, move func() (int, error)) job {
	count := 0
	return job{
		work: func() (err error) {
			count, err = move()
			return err
		},
		result: func() jsrt.Value { return jsrt.Int(count) },
		buffer: view,
		names:  [2]string{countName, bufferName},
	}
}

// control returns the job of a system call on the descriptor in the first argument.
func (c *call) control(name string, action func(*os.File) error) job {
	d := c.descriptor(c.fd())
	return job{work: func() error { return d.control(name, action) }}
}

func fsync(c *call) job { return c.control("fsync", (*os.File).Sync) }

func fchmod(c *call) job {
	mode := c.mode(c.arg(1), required)
	return c.control("fchmod", func(file *os.File) error { return file.Chmod(fileMode(mode)) })
}

func fchown(c *call) job {
	uid, gid := c.owner()
	return c.control("fchown", func(file *os.File) error { return file.Chown(uid, gid) })
}

func futimes(c *call) job {
	accessed, modified := c.time(1), c.time(2)
	return c.control("futime", func(file *os.File) error { return setFileTimes(file, accessed, modified) })
}

func (c *call) truncation() func(*os.File) error {
	length := max(c.integer("len", c.arg(1), 0, math.MinInt64, errs.MaxSafeInteger), 0)
	return func(file *os.File) error { return file.Truncate(length) }
}

func ftruncate(c *call) job { return c.control("ftruncate", c.truncation()) }

func truncate(c *call) job {
	action := c.truncation()
	return job{work: c.withFile(os.O_RDWR, 0, func(d *descriptor) error { return d.control("ftruncate", action) })}
}
