package os

import (
	"fmt"

	"golang.org/x/sys/windows"

	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/node"
)

func kernelFacts() []fact {
	return []fact{
		{"type", func(*node.Env) jsrt.Value { return jsrt.Str("Windows_NT") }},
		{"release", func(*node.Env) jsrt.Value {
			version := windows.RtlGetVersion()
			return jsrt.Str(fmt.Sprintf("%d.%d.%d", version.MajorVersion, version.MinorVersion, version.BuildNumber))
		}},
	}
}
