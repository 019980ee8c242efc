package build

import (
	"context"
	"errors"
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/jsc-go/jsc/codegen"
)

// minGo is the oldest Go that compiles the runtime. A test holds it to go.mod.
const minGo = "go1.26"

// A CompileError is Go's rejection of generated code, which no program should be able to cause.
type CompileError struct {
	Dir    string // the generated module, which is kept
	Output string
}

func (e *CompileError) Error() string {
	const maxLines = 20
	lines := strings.Split(e.Output, "\n")
	if len(lines) > maxLines {
		lines = append(lines[:maxLines], "...")
	}
	return "bug in jsc: Go rejects the code that it generated. Please report this, with the program if you can.\n" +
		"The code is in " + e.Dir + "\n" + strings.Join(lines, "\n")
}

// experiments turns on the allocator's paths for each size class, which Go 1.26 has but leaves off. They make programs
// that allocate a lot about 15% faster. Other versions of Go, and users with experiments of their own, are left alone.
func experiments(ctx context.Context, goTool, dir string) []string {
	cmd := exec.CommandContext(ctx, goTool, "env", "GOVERSION", "GOEXPERIMENT")
	cmd.Dir = dir
	// If go fails here, the build fails too and says why.
	printed, _ := cmd.Output()
	if settings := strings.Fields(string(printed)); len(settings) != 1 || version.Lang(settings[0]) != "go1.26" {
		return nil
	}
	return []string{"GOEXPERIMENT=sizespecializedmalloc"}
}

// goBuild builds the module in dir. It overrides the settings that would change what the module means, and leaves the user's others.
func goBuild(ctx context.Context, dir, output string, target Target) error {
	goTool, err := exec.LookPath("go")
	if err != nil {
		return fmt.Errorf("cannot find the go command on PATH; jsc needs Go %s or later, from https://go.dev/dl/", minGo[2:])
	}
	// The linker drops debug information, so the compiler need not spend time on that of generated code.
	cmd := exec.CommandContext(ctx, goTool, "build", "-trimpath", "-ldflags=-s -w", "-gcflags="+codegen.ModulePath+"/...=-dwarf=false",
		"-buildvcs=false", "-mod=readonly", "-o", output, ".")
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "CGO_ENABLED=0", "GOWORK=off", "GO111MODULE=on", "GOOS="+target.OS, "GOARCH="+target.Arch)
	cmd.Env = append(cmd.Env, experiments(ctx, goTool, dir)...)
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) } // so that go removes its temporary files
	cmd.WaitDelay = 2 * time.Second
	printed, err := cmd.CombinedOutput()
	text := strings.TrimSpace(string(printed))
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case strings.Contains(text, "unsupported GOOS/GOARCH"):
		return fmt.Errorf("cannot build for %s; `go tool dist list` prints the targets", target)
	case isRejection(text):
		return &CompileError{Dir: dir, Output: text}
	}
	if found := installedGo(ctx, goTool); version.IsValid(found) && version.Compare(found, minGo) < 0 {
		return fmt.Errorf("%s is Go %s, but jsc needs Go %s or later, from https://go.dev/dl/\n%s", goTool, found[2:], minGo[2:], text)
	}
	return errors.Join(fmt.Errorf("go build failed: %w", err), errors.New(text))
}

// isRejection reports whether the output of a failed `go build` is about the code, rather than about the machine or the network.
func isRejection(text string) bool {
	mentions := func(phrases ...string) bool {
		return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains("\n"+text, phrase) })
	}
	return mentions("\n# ", ".go:", "import cycle") &&
		!mentions("\ngo: ", "no space left", "disk quota", "signal: killed", "out of memory", "module requires Go", "GOPROXY=off")
}

// installedGo returns the version of goTool itself, rather than of a toolchain that it would download.
func installedGo(ctx context.Context, goTool string) string {
	cmd := exec.CommandContext(ctx, goTool, "version")
	cmd.Env = append(cmd.Environ(), "GOTOOLCHAIN=local")
	printed, _ := cmd.Output()
	found, _, _ := strings.Cut(strings.TrimPrefix(string(printed), "go version "), " ")
	return found
}
