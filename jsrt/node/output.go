package node

import (
	"io"
	"os"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/jsc-go/jsc/jsrt"
)

const (
	// directWrites go out unbuffered, which spares a program that prints little the cost of a timer.
	directWrites = 4
	// outputBufferSize is the capacity of a pipe.
	outputBufferSize = 64 << 10
	// flushDelay is the longest that output waits while JavaScript computes.
	flushDelay = 10 * time.Millisecond
)

// An Output is a standard stream. Any goroutine may write to it.
type Output struct {
	writer io.Writer
	// ahead is the stream whose buffer must go out before this one writes. A stream that has one is not buffered itself.
	ahead                *Output
	examined, isTerminal bool

	mu       sync.Mutex
	buffer   []byte
	writes   int
	buffered bool
	timer    *time.Timer
	armed    bool
	err      error
}

func newOutputs(stdout, stderr io.Writer) (out, err *Output) {
	out = &Output{writer: stdout}
	return out, &Output{writer: stderr, ahead: out}
}

// IsTerminal reports whether the stream is a terminal.
func (o *Output) IsTerminal() bool {
	if !o.examined {
		o.examined, o.isTerminal = true, term.IsTerminal(Descriptor(o.writer))
	}
	return o.isTerminal
}

// Size returns the size of a terminal.
func (o *Output) Size() (columns, rows int, err error) { return term.GetSize(Descriptor(o.writer)) }

// Descriptor returns the file descriptor of a standard stream, or -1 if it is no file.
func Descriptor(stream any) (fd int) {
	fd = -1
	if file, ok := stream.(*os.File); ok {
		if conn, err := file.SyscallConn(); err == nil { // Fd would make a shared pipe blocking
			_ = conn.Control(func(handle uintptr) { fd = int(handle) })
		}
	}
	return fd
}

// Write implements io.Writer. The error may be that of an earlier write.
func (o *Output) Write(p []byte) (int, error) {
	o.begin()
	defer o.mu.Unlock()
	if len(p) >= outputBufferSize {
		o.flush()
		o.send(p)
	} else {
		o.buffer = append(o.buffer, p...)
		o.end()
	}
	if o.err != nil {
		return 0, o.err
	}
	return len(p), nil
}

// Print writes s as UTF-8, and then suffix.
func (o *Output) Print(s *jsrt.String, suffix string) error {
	o.begin()
	defer o.mu.Unlock()
	o.buffer = append(s.AppendUTF8(o.buffer), suffix...)
	o.end()
	return o.err
}

// Flush writes whatever is buffered.
func (o *Output) Flush() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.flush()
}

func (o *Output) begin() {
	if o.ahead != nil {
		o.ahead.Flush()
	}
	o.mu.Lock()
	if o.writes++; o.writes == directWrites+1 && o.ahead == nil {
		o.buffered = !term.IsTerminal(Descriptor(o.writer))
	}
}

func (o *Output) end() {
	switch {
	case !o.buffered || len(o.buffer) >= outputBufferSize:
		o.flush()
	case o.timer == nil:
		o.armed, o.timer = true, time.AfterFunc(flushDelay, o.flushLate)
	case !o.armed:
		o.armed = true
		o.timer.Reset(flushDelay)
	}
}

func (o *Output) flushLate() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.armed = false
	o.flush()
}

func (o *Output) flush() {
	o.send(o.buffer)
	o.buffer = o.buffer[:0]
	if cap(o.buffer) > 4*outputBufferSize {
		o.buffer = nil
	}
}

func (o *Output) send(p []byte) {
	if len(p) > 0 && o.writer != nil && o.err == nil {
		_, o.err = o.writer.Write(p)
	}
}
