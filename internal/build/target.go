package build

import (
	"cmp"
	"fmt"
	"os"
	"runtime"
	"strings"
)

// A Target is a platform, in Go's names.
type Target struct {
	OS, Arch string
}

// Host returns the platform that jsc runs on.
func Host() Target { return Target{runtime.GOOS, runtime.GOARCH} }

// ParseTarget reads "OS/ARCH". The empty text stands for $GOOS and $GOARCH, each of which defaults to the host's.
func ParseTarget(text string) (Target, error) {
	if text == "" {
		return Target{cmp.Or(os.Getenv("GOOS"), runtime.GOOS), cmp.Or(os.Getenv("GOARCH"), runtime.GOARCH)}, nil
	}
	system, arch, _ := strings.Cut(text, "/")
	if system == "" || arch == "" {
		return Target{}, fmt.Errorf("the target %q is not OS/ARCH, such as linux/arm64", text)
	}
	return Target{system, arch}, nil
}

func (t Target) String() string { return t.OS + "/" + t.Arch }

// ExecutableName adds the extension that executables have on t.
func (t Target) ExecutableName(name string) string {
	switch {
	case t.OS == "windows":
		return name + ".exe"
	case t.Arch == "wasm":
		return name + ".wasm"
	}
	return name
}
