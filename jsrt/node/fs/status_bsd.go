//go:build unix && !linux

package fs

import (
	"os"

	"golang.org/x/sys/unix"
)

func statusOfPath(path string, follow bool) (status, error) {
	var s unix.Stat_t
	stat := unix.Lstat
	if follow {
		stat = unix.Stat
	}
	err := stat(path, &s)
	return statusOf(&s), err
}

func statusOfFile(file *os.File) (status, error) {
	var s unix.Stat_t
	err := unix.Fstat(int(file.Fd()), &s)
	return statusOf(&s), err
}

func statusOf(s *unix.Stat_t) status {
	return status{
		dev: int64(s.Dev), mode: int64(s.Mode), nlink: int64(s.Nlink), uid: int64(s.Uid), gid: int64(s.Gid), rdev: int64(s.Rdev),
		blksize: int64(s.Blksize), ino: int64(s.Ino), size: s.Size, blocks: s.Blocks,
		times: [...]int64{s.Atim.Nano(), s.Mtim.Nano(), s.Ctim.Nano(), s.Btim.Nano()},
	}
}
