//go:build unix

package childprocess

import (
	"math"
	"os"
	"syscall"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node/dynamic"
	"github.com/jsc-go/jsc/jsrt/node/errs"
)

func systemAttributes(options dynamic.Object) *syscall.SysProcAttr {
	attributes := &syscall.SysProcAttr{Setsid: options.Flag("detached")}
	id := func(name string, current int) uint32 {
		return uint32(errs.Integer(options.Realm, "options."+name, options.Get(name).Or(jsrt.Int(current)), 0, math.MaxInt32))
	}
	if !options.Get("uid").IsNullish() || !options.Get("gid").IsNullish() {
		attributes.Credential = &syscall.Credential{Uid: id("uid", os.Getuid()), Gid: id("gid", os.Getgid()), NoSetGroups: os.Geteuid() != 0}
	}
	return attributes
}

func kill(child *os.Process, signal syscall.Signal) bool { return child.Signal(signal) == nil }
