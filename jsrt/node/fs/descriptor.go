package fs

import (
	"io"
	"os"
	"strings"
	"sync"
	"syscall"

	"github.com/jsc-go/jsc/jsrt/node"
)

// A descriptor is an open file: one on the disk, an embedded one, or a standard stream.
type descriptor struct {
	reader io.Reader // nil if it cannot be read
	writer io.Writer // nil if it cannot be written
	file   *os.File  // nil if the system does not know it
	entry  *node.Entry
	// appends says that every write goes to the end, whatever its position.
	appends bool
}

// firstEmbeddedDescriptor is beyond the numbers that the system gives out.
const firstEmbeddedDescriptor = 1 << 30

// descriptors holds the files that the program has opened, by number.
type descriptors struct {
	mu   sync.Mutex
	open map[int]*descriptor
}

func (t *descriptors) add(d *descriptor) int {
	t.mu.Lock()
	defer t.mu.Unlock()
	fd := firstEmbeddedDescriptor
	if d.file != nil {
		fd = int(d.file.Fd())
	}
	for t.open[fd] != nil {
		fd++
	}
	if t.open == nil {
		t.open = map[int]*descriptor{}
	}
	t.open[fd] = d
	return fd
}

func (t *descriptors) find(fd int) *descriptor {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.open[fd]
}

func (t *descriptors) remove(fd int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.open, fd)
}

func (f *files) open(p place, flags int, mode uint32) (*descriptor, error) {
	switch {
	case changes(flags):
		f.makeRoom(p)
	case p.entry != nil:
		return &descriptor{reader: embeddedReader(p.entry), entry: p.entry}, nil
	}
	if strings.HasPrefix(p.disk, "/dev/") { // perhaps another way to the standard streams
		f.env.Stdout.Flush()
	}
	file, err := openFile(p.disk, flags, mode)
	if err != nil {
		return nil, failed(err, "open", p.name)
	}
	return &descriptor{reader: file, writer: file, file: file, appends: flags&os.O_APPEND != 0}, nil
}

func changes(flags int) bool { return flags&(os.O_WRONLY|os.O_RDWR|os.O_CREATE|os.O_TRUNC) != 0 }

func embeddedReader(entry *node.Entry) io.Reader {
	if entry.IsDir {
		return folderReader{}
	}
	return strings.NewReader(entry.Content())
}

type folderReader struct{}

func (folderReader) Read([]byte) (int, error) { return 0, syscall.EISDIR }

// descriptor returns the file that a number stands for. Every use of one that is not open fails with EBADF.
func (f *files) descriptor(fd int) *descriptor {
	e, d := f.env, new(descriptor)
	switch fd {
	case 0:
		if d.file, _ = e.Powers.Stdin.(*os.File); e.Powers.Stdin == nil {
			d.reader = strings.NewReader("")
		} else {
			d.reader = e.Powers.Stdin
		}
	case 1:
		d.file, _ = e.Powers.Stdout.(*os.File)
		d.writer = e.Stdout
	case 2:
		d.file, _ = e.Powers.Stderr.(*os.File)
		d.writer = e.Stderr
	default:
		if open := f.descriptors.find(fd); open != nil {
			return open
		}
	}
	return d
}

// currentPosition stands for the position of the descriptor itself.
const currentPosition = -1

// read returns zero at the end of the file.
func (d *descriptor) read(into []byte, position int64) (n int, err error) {
	switch at, seekable := d.reader.(io.ReaderAt); {
	case d.reader == nil:
		err = syscall.EBADF
	case position == currentPosition:
		n, err = d.reader.Read(into)
	case seekable:
		n, err = at.ReadAt(into, position)
	default:
		err = syscall.ESPIPE
	}
	if err == io.EOF {
		return n, nil
	}
	return n, failed(err, "read")
}

// readAll reads from the current position to the end.
func (d *descriptor) readAll() ([]byte, error) {
	s, _ := d.status() // the size is only a hint
	data := make([]byte, 0, min(s.size, maxFileSize)+1)
	if s.size == 0 {
		data = make([]byte, 0, 4096)
	}
	for {
		n, err := d.read(data[len(data):cap(data)], currentPosition)
		if data = data[:len(data)+n]; n == 0 || err != nil || s.kind() == typeFile && int64(len(data)) == s.size {
			return data, err
		}
		if len(data) > maxFileSize {
			return nil, failed(syscall.EFBIG, "read")
		}
		data = append(data, 0)[:len(data)]
	}
}

// maxFileSize is the most that Node reads into one Buffer.
const maxFileSize = 1<<31 - 1

func (d *descriptor) write(data []byte, position int64) (n int, err error) {
	switch at, seekable := d.writer.(io.WriterAt); {
	case d.writer == nil:
		err = syscall.EBADF
	case position == currentPosition || d.appends:
		n, err = d.writer.Write(data)
	case seekable:
		n, err = at.WriteAt(data, position)
	default:
		err = syscall.ESPIPE
	}
	return n, failed(err, "write")
}

func (d *descriptor) status() (s status, err error) {
	if d.entry != nil {
		return embeddedStatus(d.entry), nil
	}
	err = d.control("fstat", func(file *os.File) (err error) {
		s, err = statusOfFile(file)
		return err
	})
	return s, err
}

// control makes a system call on the file.
func (d *descriptor) control(name string, action func(*os.File) error) error {
	if d.file == nil {
		return failed(syscall.EBADF, name)
	}
	if output, ok := d.writer.(*node.Output); ok {
		output.Flush()
	}
	return failed(action(d.file), name)
}

func (d *descriptor) close() error {
	if d.entry != nil {
		return nil
	}
	return d.control("close", (*os.File).Close)
}
