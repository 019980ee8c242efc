package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"

	"github.com/rogpeppe/go-internal/testscript"
)

// commands are what the scripts can do besides testscript's own.
var commands = map[string]func(ts *testscript.TestScript, negated bool, args []string){
	"status":   expectStatus,
	"atmost":   expectSize,
	"checkout": copyCheckout,
}

// expectStatus is `status N PROGRAM [ARGUMENT...]`, an exec that must fail with that exit status.
func expectStatus(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || strconv.Itoa(exit.ExitCode()) != args[0] {
		ts.Fatalf("got %v, want exit status %s", err, args[0])
	}
}

// expectSize is `atmost BYTES FILE`.
func expectSize(ts *testscript.TestScript, _ bool, args []string) {
	limit, err := strconv.Atoi(args[0])
	ts.Check(err)
	if size := len(ts.ReadFile(args[1])); size > limit {
		ts.Fatalf("%s has %d bytes", args[1], size)
	}
}

// copyCheckout is `checkout FOLDER`, which copies the compiler's source and the examples.
func copyCheckout(ts *testscript.TestScript, _ bool, args []string) {
	const root = "../.."
	clone := ts.MkAbs(args[0])
	for _, dir := range []string{"cmd", "codegen", "examples", "frontend", "internal", "jsrt", "lower"} {
		ts.Check(os.CopyFS(filepath.Join(clone, dir), os.DirFS(filepath.Join(root, dir))))
	}
	for _, name := range []string{"go.mod", "go.sum", "LICENSE", "source.go"} {
		data, err := os.ReadFile(filepath.Join(root, name))
		ts.Check(err)
		ts.Check(os.WriteFile(filepath.Join(clone, name), data, 0o666))
	}
}
