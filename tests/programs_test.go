package tests

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/dave/jennifer/jen"
	"github.com/rogpeppe/go-internal/diff"

	"github.com/jsc-go/jsc"
	"github.com/jsc-go/jsc/codegen"
	"github.com/jsc-go/jsc/codegen/wiring"
	"github.com/jsc-go/jsc/frontend/graph"
	"github.com/jsc-go/jsc/internal/build"
)

// A program is a test program and what it must do.
type program struct {
	name, entry string
	assets      []string
	output      string
	status      int
}

func TestPrograms(t *testing.T) {
	runAll(t, slices.Concat(findPrograms(t, "testdata", "*/*"), findPrograms(t, "..", "examples/*")), codegen.Options{})
}

// TestTiers checks that no choice of the optimiser changes a result.
func TestTiers(t *testing.T) {
	programs := findPrograms(t, "testdata", "language/*", "optimiser/*", "cases/guard-*")
	for name, options := range map[string]codegen.Options{
		"compact":        {Tier: "compact"},
		"cached":         {Tier: "cached"},
		"typed":          {Tier: "typed"},
		"failing guards": {Tier: "typed", FailGuards: true},
	} {
		t.Run(name, func(t *testing.T) { runAll(t, programs, options) })
	}
}

// findPrograms returns the programs that match the patterns below root: files beside their output, or folders with a main.
func findPrograms(t *testing.T, root string, patterns ...string) (programs []program) {
	for _, pattern := range patterns {
		paths, err := filepath.Glob(filepath.Join(root, pattern))
		check(t, err)
		for _, path := range paths {
			p := program{name: filepath.ToSlash(strings.TrimPrefix(path, root))[1:], entry: path}
			expected := strings.TrimSuffix(path, filepath.Ext(path)) + ".txt"
			if mains, _ := filepath.Glob(filepath.Join(path, "main.*js")); len(mains) > 0 {
				p.entry, p.assets, expected = mains[0], []string{path + "/**"}, filepath.Join(path, "expected.txt")
			} else if !slices.Contains([]string{".js", ".mjs", ".cjs"}, filepath.Ext(path)) {
				continue
			}
			output, err := os.ReadFile(expected)
			check(t, err)
			p.output = string(output)
			if status, err := os.ReadFile(filepath.Join(path, "exit.txt")); err == nil {
				p.status, err = strconv.Atoi(strings.TrimSpace(string(status)))
				check(t, err)
			}
			programs = append(programs, p)
		}
	}
	return programs
}

// selector is the variable that tells the joint executable which program to be.
const selector = "JSC_TEST_PROGRAM"

func runAll(t *testing.T, programs []program, options codegen.Options) {
	executable := link(t, programs, options)
	for _, p := range programs {
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			run(t, executable, selector+"="+p.name).expect(t, p.output, p.status)
		})
	}
}

// link builds the programs into one executable, which takes far less time than one each.
func link(t *testing.T, programs []program, options codegen.Options) string {
	options.Verify = true
	main := jen.NewFile("main")
	var files []codegen.File
	var reports []jen.Code
	choices := jen.Dict{}
	for _, p := range programs {
		g, err := graph.Load([]string{p.entry}, graph.Options{Assets: p.assets})
		check(t, err)
		id := strings.NewReplacer("/", "_", "-", "_", ".", "_").Replace(p.name)
		code, err := codegen.CompileGraph(id, g, options)
		check(t, err)
		files = append(files, code.Files...)
		for _, data := range wiring.Program(main, id, g, code.Placements, wiring.Options{}) {
			files = append(files, codegen.File(data))
		}
		choices[jen.Lit(p.name)] = jen.Op("&").Id(id)
		if options.CountTyped {
			reports = append(reports, jen.Qual(code.Packages[0], "Probe").Dot("Report"))
		}
	}
	const node = jsc.ModulePath + "/jsrt/node"
	chosen := jen.Map(jen.String()).Op("*").Qual(node, "Program").Values(choices).Index(jen.Qual("os", "Getenv").Call(jen.Lit(selector)))
	main.Func().Id("main").Params().Block(jen.Qual(node, "Main").Call(chosen, jen.List(reports...)))
	file, err := codegen.Render("main.go", main, options)
	check(t, err)
	builder, err := build.New()
	check(t, err)
	executable := filepath.Join(t.TempDir(), "program.exe")
	check(t, builder.BuildFiles(t.Context(), append(files, file), executable))
	return executable
}

// An outcome is what a run of an executable did.
type outcome struct {
	stdout, stderr string
	status         int
}

// run runs an executable in an empty folder, with more variables in its environment.
func run(t *testing.T, executable string, env ...string) outcome {
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(ctx, executable)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = t.TempDir(), append(append(os.Environ(), "TZ=UTC"), env...), &stdout, &stderr
	if err := cmd.Run(); !errors.As(err, new(*exec.ExitError)) {
		check(t, err)
	}
	return outcome{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

func (o outcome) expect(t *testing.T, output string, status int) {
	t.Helper()
	if o.stdout != output || o.status != status {
		difference := fmt.Sprintf("%.3000s", diff.Diff("Node", []byte(output), "jsc", []byte(o.stdout)))
		t.Errorf("exit status %d, want %d\n%s\n%.3000s", o.status, status, difference, o.stderr)
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
