//go:build linux || darwin

package stdio

import "golang.org/x/sys/unix"

// keepNewlines turns the processing of output back on: in Node's raw mode, a newline still returns the carriage.
func keepNewlines(fd int) error {
	settings, err := unix.IoctlGetTermios(fd, getSettings)
	if err != nil {
		return err
	}
	settings.Oflag |= unix.OPOST | unix.ONLCR
	return unix.IoctlSetTermios(fd, setSettings, settings)
}
