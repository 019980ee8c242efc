// Package builtin gathers the families of ECMAScript's standard built-in objects, one to a subpackage.
package builtin

import (
	"github.com/jsc-go/jsc/jsrt"
)

// Library is the standard library, for Agent.NewRealm.
var Library = jsrt.Library{
	Families: [][]jsrt.Definition{},
}
