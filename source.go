// Package jsc carries the source of the runtime, so that an installed compiler needs nothing but Go.
// The command is in cmd/jsc.
package jsc

import (
	"embed"
	"io/fs"
)

// ModulePath is the path of this module, and so the start of every import in generated code.
const ModulePath = "github.com/jsc-go/jsc"

//go:embed go.mod go.sum LICENSE frontend jsrt internal lower
var source embed.FS

// Source returns the module's files, among them the runtime and every package that it imports.
func Source() fs.FS { return source }
