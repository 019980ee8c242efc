package fs

import (
	"os"
	"syscall"
	"time"
)

// Windows has none of these flags.
const openNoTerminal, openNonBlocking, openDirectory, openNoFollow = 0, 0, 0, 0

func openFile(path string, flags int, mode uint32) (*os.File, error) {
	return os.OpenFile(path, flags, fileMode(mode))
}

func checkAccess(path string, mode uint32) error {
	const mayWrite = 2
	info, err := os.Stat(path)
	if err == nil && mode&mayWrite != 0 && !info.IsDir() && info.Mode()&0o200 == 0 {
		return syscall.EPERM
	}
	return err
}

func renamePath(from, to string) error { return os.Rename(from, to) }

func setFileTimes(file *os.File, accessed, modified time.Time) error {
	return os.Chtimes(file.Name(), accessed, modified)
}

func statusOfPath(path string, follow bool) (status, error) {
	if follow {
		return statusOf(os.Stat(path))
	}
	return statusOf(os.Lstat(path))
}

func statusOfFile(file *os.File) (status, error) { return statusOf(file.Stat()) }

func statusOf(info os.FileInfo, err error) (status, error) {
	if err != nil {
		return status{}, err
	}
	s := status{mode: typeOf(info.Mode()) | int64(info.Mode().Perm()), nlink: 1, blksize: 4096, size: info.Size()}
	if data, ok := info.Sys().(*syscall.Win32FileAttributeData); ok {
		written := data.LastWriteTime.Nanoseconds()
		s.times = [...]int64{data.LastAccessTime.Nanoseconds(), written, written, data.CreationTime.Nanoseconds()}
	}
	return s, nil
}
