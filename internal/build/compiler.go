package build

import "github.com/jsc-go/jsc/codegen"

// A File is a file of a generated module.
type File = codegen.File
