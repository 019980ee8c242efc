package fs

import (
	"os"

	"golang.org/x/sys/unix"
)

func statusOfPath(path string, follow bool) (status, error) {
	if follow {
		return statx(unix.AT_FDCWD, path, 0)
	}
	return statx(unix.AT_FDCWD, path, unix.AT_SYMLINK_NOFOLLOW)
}

func statusOfFile(file *os.File) (status, error) {
	return statx(int(file.Fd()), "", unix.AT_EMPTY_PATH)
}

// statx is the only call that gives the time of birth.
func statx(fd int, path string, flags int) (status, error) {
	var x unix.Statx_t
	err := unix.Statx(fd, path, flags, unix.STATX_BASIC_STATS|unix.STATX_BTIME, &x)
	s := status{
		dev: int64(unix.Mkdev(x.Dev_major, x.Dev_minor)), mode: int64(x.Mode), nlink: int64(x.Nlink), uid: int64(x.Uid), gid: int64(x.Gid),
		rdev: int64(unix.Mkdev(x.Rdev_major, x.Rdev_minor)), blksize: int64(x.Blksize), ino: int64(x.Ino), size: int64(x.Size),
		blocks: int64(x.Blocks),
	}
	for i, t := range [...]unix.StatxTimestamp{x.Atime, x.Mtime, x.Ctime, x.Btime} {
		s.times[i] = t.Sec*1e9 + int64(t.Nsec)
	}
	return s, err
}
