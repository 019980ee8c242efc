//go:build npm

package main

import (
	"bytes"
	"os"
	"testing"
)

func TestPageIsCurrent(t *testing.T) {
	t.Chdir("../../..")
	want, err := generate()
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := os.ReadFile(pagePath); !bytes.Equal(got, want) {
		t.Errorf("%s is out of date: run `go run ./internal/acceptance/compat`", pagePath)
	}
}
