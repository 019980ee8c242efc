package graph

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/jsc-go/jsc/frontend/ast"
	"github.com/jsc-go/jsc/frontend/source"
)

// Each want is what Node detects, as TestDetectionIsNodes checks: names, then re-exported specifiers after "*".
var detectionCases = []struct{ text, want string }{
	{`exports.a = exports['b c'] = module.exports.d = 1; function f(exports) { exports.e = 1 }`, "a,b c,d,e"},
	{`exports.a += 1; exports.b; x.exports.c = 1; exports[d] = 1; exports.e === 1; exports.f.g = 1; exports['\ud800'] = 1`, "e"},
	{`module.exports = { a, b: c, 'd': true, ...e, ...require('x'), f: g.h, i }`, "a,b,d,f,*x"},
	{`module.exports = { a: 1, b }`, ""},
	{`module.exports = { z, a: require('x').a, b: require('y') }`, "a,z,*x"},
	{`module.exports = { a: b , c }`, "a"},
	{`module.exports = { a: (b), c }`, ""},
	{`module.exports = { a: function () {}, b }`, "a"},
	{`module.exports = { a() {}, b }`, "a"},
	{`module.exports = { async a() {}, b }`, "async"},
	{`module.exports = { a, get b() {}, c }`, "a"},
	{`module.exports = { a, set b(v) {}, c }`, "a,set"},
	{`module.exports = { [a]: b, c }`, ""},
	{`0 && (module.exports = { a, b })`, "a,b"},
	{`if (x) module.exports = require('x'); else module.exports = require('y').z`, "*y"},
	{`module.exports = require('x'); module.exports = 1`, ""},
	{`Object.defineProperty(exports, '__esModule', { value: true })`, "__esModule"},
	{`Object.defineProperty(exports, 'a', { writable: true, value: 1 })`, ""},
	{`Object.defineProperty(exports, 'a', { enumerable: true, get: function () { return x.a } })`, "a"},
	{`Object.defineProperty(module.exports, 'a', { get() { return x['a']; }, })`, "a"},
	{`Object.defineProperty(exports, 'a', { enumerable: true, get: () => x.a })`, ""},
	{`Object.defineProperty(exports, 'a', { enumerable: !0, get() { return a } })`, ""},
	{`exports.a = void 0; Object.defineProperty(exports, 'a', { get() { return f() } })`, "a"},
	{`__exportStar(require('x'), exports); tslib.__exportStar(require('y'), exports); { __export(require('z')) }`, "*x,*y"},
	{`var _x = require('x'), _y = require('y');
	  Object.keys(_x).forEach(function (key) { if (key === 'default' || key === '__esModule') return; exports[key] = _x[key]; });
	  Object.keys(_y).forEach(function (key) { if (key === 'default' || key === '__esModule') return; exports[key] = _y[key]; });`, "*x"},
	{`var x = require('x'); Object.keys(x).forEach(function (k) { if (k !== 'default') exports[k] = x[k]; });`, "*x"},
	{`var x = require('x'); Object.keys(x).forEach(function (k) { exports[k] = x[k]; });`, ""},
}

func detect(text string) (string, error) {
	program, err := parse(&source.File{Text: text}, ast.CommonJS)
	if err != nil {
		return "", err
	}
	found := detectExports(program)
	names := slices.Sorted(maps.Keys(found.names))
	for _, specifier := range slices.Sorted(maps.Keys(found.reexports)) {
		names = append(names, "*"+specifier)
	}
	return strings.Join(names, ","), nil
}

func TestDetectExports(t *testing.T) {
	for _, c := range detectionCases {
		if got, err := detect(c.text); got != c.want || err != nil {
			t.Errorf("%s\ngot %q, %v; want %q", c.text, got, err, c.want)
		}
	}
}
