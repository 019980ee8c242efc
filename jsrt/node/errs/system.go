package errs

import (
	"errors"
	"io/fs"
	"syscall"

	"github.com/jsc-go/jsc/jsrt"
)

// An Errno is an error of the operating system, in libuv's words.
type Errno struct {
	Number      syscall.Errno
	Code        string
	Description string
}

// Errnos lists the errors that have names.
var Errnos = []Errno{
	{syscall.E2BIG, "E2BIG", "argument list too long"},
	{syscall.EACCES, "EACCES", "permission denied"},
	{syscall.EAGAIN, "EAGAIN", "resource temporarily unavailable"},
	{syscall.EBADF, "EBADF", "bad file descriptor"},
	{syscall.EBUSY, "EBUSY", "resource busy or locked"},
	{syscall.ECONNRESET, "ECONNRESET", "connection reset by peer"},
	{syscall.EEXIST, "EEXIST", "file already exists"},
	{syscall.EFBIG, "EFBIG", "file too large"},
	{syscall.EINTR, "EINTR", "interrupted system call"},
	{syscall.EINVAL, "EINVAL", "invalid argument"},
	{syscall.EIO, "EIO", "i/o error"},
	{syscall.EISDIR, "EISDIR", "illegal operation on a directory"},
	{syscall.ELOOP, "ELOOP", "too many symbolic links encountered"},
	{syscall.EMFILE, "EMFILE", "too many open files"},
	{syscall.EMLINK, "EMLINK", "too many links"},
	{syscall.ENAMETOOLONG, "ENAMETOOLONG", "name too long"},
	{syscall.ENFILE, "ENFILE", "file table overflow"},
	{syscall.ENOBUFS, "ENOBUFS", "no buffer space available"},
	{syscall.ENODEV, "ENODEV", "no such device"},
	{syscall.ENOENT, "ENOENT", "no such file or directory"},
	{syscall.ENOMEM, "ENOMEM", "not enough memory"},
	{syscall.ENOSPC, "ENOSPC", "no space left on device"},
	{syscall.ENOSYS, "ENOSYS", "function not implemented"},
	{syscall.ENOTDIR, "ENOTDIR", "not a directory"},
	{syscall.ENOTEMPTY, "ENOTEMPTY", "directory not empty"},
	{syscall.ENOTSUP, "ENOTSUP", "operation not supported on socket"},
	{syscall.ENOTTY, "ENOTTY", "inappropriate ioctl for device"},
	{syscall.ENXIO, "ENXIO", "no such device or address"},
	{syscall.EPERM, "EPERM", "operation not permitted"},
	{syscall.EPIPE, "EPIPE", "broken pipe"},
	{syscall.EROFS, "EROFS", "read-only file system"},
	{syscall.ESPIPE, "ESPIPE", "invalid seek"},
	{syscall.ESRCH, "ESRCH", "no such process"},
	{syscall.ETIMEDOUT, "ETIMEDOUT", "connection timed out"},
	{syscall.ETXTBSY, "ETXTBSY", "text file is busy"},
	{syscall.EXDEV, "EXDEV", "cross-device link not permitted"},
}

// unknownErrno is libuv's UV_UNKNOWN.
const unknownErrno = 4094

// ErrnoOf names a Go error.
func ErrnoOf(err error) Errno {
	var number syscall.Errno
	switch {
	case errors.As(err, &number):
	case errors.Is(err, fs.ErrNotExist):
		number = syscall.ENOENT
	case errors.Is(err, fs.ErrClosed):
		number = syscall.EBADF
	}
	for _, errno := range Errnos {
		if errno.Number == number {
			return errno
		}
	}
	return Errno{unknownErrno, "UNKNOWN", err.Error()}
}

// System returns the error of a failed system call, with errno, code, syscall, and the path and dest that are given.
func System(r *jsrt.Realm, err error, call string, paths ...string) *jsrt.Object {
	errno := ErrnoOf(err)
	message := errno.Code + ": " + errno.Description + ", " + call
	for i, path := range paths {
		message += [...]string{" '", " -> '"}[i] + path + "'"
	}
	o := errno.newError(r, call, message)
	for i, path := range paths {
		o.Define(r, jsrt.NewKey([...]string{"path", "dest"}[i]), jsrt.Str(path), jsrt.Plain)
	}
	return o
}

// Terse is like System, with the short message of streams and signals: "write EPIPE".
func Terse(r *jsrt.Realm, err error, call string) *jsrt.Object {
	errno := ErrnoOf(err)
	return errno.newError(r, call, call+" "+errno.Code)
}

func (errno Errno) newError(r *jsrt.Realm, call, message string) *jsrt.Object {
	o := r.NewError(jsrt.ErrorPrototype, message)
	o.Define(r, jsrt.NewKey("errno"), jsrt.Int(-int(errno.Number)), jsrt.Plain)
	o.Define(r, KeyCode, jsrt.Str(errno.Code), jsrt.Plain)
	o.Define(r, jsrt.NewKey("syscall"), jsrt.Str(call), jsrt.Plain)
	return o
}
