//go:build unix

package os

import (
	"golang.org/x/sys/unix"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
)

func kernelFacts() []fact {
	var system unix.Utsname
	uname := func(field []byte) func(*node.Env) jsrt.Value {
		return func(env *node.Env) jsrt.Value {
			check(env, "uv_os_uname", unix.Uname(&system))
			return jsrt.Str(unix.ByteSliceToString(field))
		}
	}
	return []fact{
		{"type", uname(system.Sysname[:])}, {"release", uname(system.Release[:])},
		{"version", uname(system.Version[:])}, {"machine", uname(system.Machine[:])},
	}
}
