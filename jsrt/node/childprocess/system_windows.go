package childprocess

import (
	"os"
	"syscall"

	"github.com/jsc-go/jsc/jsrt/node/dynamic"
)

func systemAttributes(options dynamic.Object) *syscall.SysProcAttr {
	return &syscall.SysProcAttr{HideWindow: options.Flag("windowsHide")}
}

func kill(child *os.Process, signal syscall.Signal) bool { return signal == 0 || child.Kill() == nil }
