//go:build unix

package fs

import (
	"os"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const (
	openNoTerminal  = syscall.O_NOCTTY
	openNonBlocking = syscall.O_NONBLOCK
	openDirectory   = syscall.O_DIRECTORY
	openNoFollow    = syscall.O_NOFOLLOW
)

// openFile is os.OpenFile without the five system calls that try to have the runtime poll the file.
func openFile(path string, flags int, mode uint32) (*os.File, error) {
	for {
		fd, err := syscall.Open(path, flags|syscall.O_CLOEXEC, mode)
		if err == nil {
			return os.NewFile(uintptr(fd), path), nil
		}
		if err != syscall.EINTR {
			return nil, err
		}
	}
}

func checkAccess(path string, mode uint32) error { return syscall.Access(path, mode) }

// renamePath, unlike os.Rename, replaces an empty folder.
func renamePath(from, to string) error { return syscall.Rename(from, to) }

func setFileTimes(file *os.File, accessed, modified time.Time) error {
	return unix.Futimes(int(file.Fd()), []unix.Timeval{unix.NsecToTimeval(accessed.UnixNano()), unix.NsecToTimeval(modified.UnixNano())})
}
