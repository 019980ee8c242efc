package main

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jsc-go/jsc/internal/acceptance"
)

const quickJSPackage = "quickjs=2025.09.13"

// An engine is jsc or a peer.
type engine struct {
	name, version string
	command       []string // which the name of a file follows
	compiles      bool     // the command is jsc
	bare          bool     // it has no Node modules and no process, so programs are bundled for it
}

var errSkipped = errors.New("skipped")

func (b *bench) installEngines(names []string) error {
	if err := os.MkdirAll(workDir, 0o777); err != nil {
		return err
	}
	installers := map[string]func() (*engine, error){
		"jsc": installJSC, "node": installNode, "bun": installBun, "quickjs": installQuickJS, "goja": installGoja,
	}
	for _, name := range names {
		if installers[name] == nil {
			return fmt.Errorf("there is no peer %q", name)
		}
		log.Print("preparing ", name)
		switch e, err := installers[name](); {
		case errors.Is(err, errSkipped):
			log.Printf("%s is %v", name, err)
		case err != nil:
			return err
		default:
			b.engines = append(b.engines, e)
		}
	}
	if len(b.engines) == 0 {
		return errors.New("there is nothing to measure")
	}
	return nil
}

func installJSC() (*engine, error) {
	path, err := goBuild("..", "./cmd/jsc", "jsc")
	if err != nil {
		return nil, err
	}
	version, err := output(path, "version")
	version, _, _ = strings.Cut(strings.TrimPrefix(version, "jsc "), " ")
	return &engine{name: "jsc", version: version, command: []string{path}, compiles: true}, err
}

func installNode() (*engine, error) {
	path, err := acceptance.Node(".")
	if err != nil {
		return nil, err
	}
	version, err := output(path, "--version")
	return &engine{name: "Node", version: version, command: []string{path}}, err
}

func installBun() (*engine, error) {
	path, err := acceptance.Command(".", "@oven/bun-linux-x64", "bun")
	if err != nil {
		return nil, err
	}
	version, err := output(path, "--version")
	return &engine{name: "Bun", version: version, command: []string{path}}, err
}

func installQuickJS() (*engine, error) {
	prefix, err := filepath.Abs(work(strings.ReplaceAll(quickJSPackage, "=", "-")))
	if err != nil {
		return nil, err
	}
	path := filepath.Join(prefix, "bin", "qjs")
	if _, err := os.Stat(path); err != nil {
		if _, err := exec.LookPath("micromamba"); err != nil {
			return nil, fmt.Errorf("%w: it is installed with micromamba, which is not on PATH", errSkipped)
		}
		if _, err := output("micromamba", "create", "--yes", "--prefix", prefix, "--channel", "conda-forge", quickJSPackage); err != nil {
			return nil, err
		}
	}
	_, version, _ := strings.Cut(quickJSPackage, "=")
	return &engine{name: "QuickJS", version: version, command: []string{path, "--script"}, bare: true}, nil
}

func installGoja() (*engine, error) {
	path, err := goBuild(".", "./goja", "goja")
	if err != nil {
		return nil, err
	}
	version, err := output("go", "list", "-m", "-f", "{{.Version}}", "github.com/dop251/goja")
	return &engine{name: "goja", version: version, command: []string{path}, bare: true}, err
}

// goBuild builds a package of the module in dir as jsc builds programs, and returns the executable's path.
func goBuild(dir, pkg, name string) (string, error) {
	path, err := filepath.Abs(work(name))
	if err != nil {
		return "", err
	}
	_, err = output("go", "build", "-C", dir, "-trimpath", "-ldflags=-s -w", "-o", path, pkg)
	return path, err
}

// output runs a command to its end, and returns what it printed.
func output(name string, args ...string) (string, error) {
	cmd := exec.Command(name, args...)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", cmd, err, &stderr)
	}
	return strings.TrimSpace(string(stdout)), nil
}

// commandFor returns the command that runs a file on e, compiling it first if e is jsc.
func (e *engine) commandFor(file string, buildFlags ...string) ([]string, error) {
	if !e.compiles {
		return append(slices.Clone(e.command), file), nil
	}
	executable := work(filepath.Base(file) + ".bin")
	log.Print("compiling ", file)
	_, err := output(e.command[0], append([]string{"build", file, "-o", executable}, buildFlags...)...)
	return []string{executable}, err
}
