// Package builtin gathers the families of ECMAScript's standard built-in objects, one to a subpackage.
package builtin

import (
	"github.com/jsc-go/jsc/jsrt"
	"github.com/jsc-go/jsc/jsrt/builtin/array"
	"github.com/jsc-go/jsc/jsrt/builtin/binary"
	"github.com/jsc-go/jsc/jsrt/builtin/collection"
	"github.com/jsc-go/jsc/jsrt/builtin/control"
	"github.com/jsc-go/jsc/jsrt/builtin/date"
	"github.com/jsc-go/jsc/jsrt/builtin/fundamental"
	"github.com/jsc-go/jsc/jsrt/builtin/json"
	"github.com/jsc-go/jsc/jsrt/builtin/number"
	"github.com/jsc-go/jsc/jsrt/builtin/text"
)

// Library is the standard library, for Agent.NewRealm.
var Library = jsrt.Library{
	RegExpLiteral: text.RegExpLiteral,
	Families: [][]jsrt.Definition{
		date.Definitions,
		text.Definitions,
		json.Definitions,
		fundamental.Definitions,
		number.Definitions,
		control.Definitions,
		array.Definitions,
		collection.Definitions,
		binary.Definitions,
	},
	StartGenerator:      control.StartGenerator,
	StartAsync:          control.StartAsync,
	StartAsyncGenerator: control.StartAsyncGenerator,
	DisposeAsync:        control.DisposeAsync,
	AsyncIterator:       control.GetAsyncIterator,
	CaptureStack:        fundamental.CaptureStack,
}
