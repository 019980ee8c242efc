package randomjs

import "strings"

// A rule lists templates. Leaves become more likely with depth. A repeated template is chosen more often.
type rule struct{ leaves, branches []string }

func words(list string) rule { return rule{leaves: strings.Fields(list)} }

func oneOf(templates ...string) rule { return rule{leaves: templates} }

// caseTemplate declares at its top every name that the rules use, so that any of them can stand anywhere.
const caseTemplate = `function () {
  «mode»
  let x = «number», y = «integer», z = «number», g = «integer», s = «string»;
  const i = 1, j = 2, L = «number», d = {}, kept = [];
  var K = «number»;
  globalThis.G = «integer»;
  d.x = «number»; d.y = «integer»; d.z = 1; d.m = f; P.count = 0;
  function P(x, y) { this.x = x; this.y = y; this.z = «number»; }
  P.prototype.m = function (x) { return this.«field» «operator» «helper value»; };
  class Q extends P {
    «member»
    constructor(x, y) { super(y, x); this.w = x; }
    «method»
  }
  const p = new P(«number», «integer»), q = new Q(«integer», «number»);
  const o = { x: «number», y: 2, z: «integer», m: (y) => «helper value» };
  const a = [«integer», 1, «integer», 3, 4, «integer»], b = [«number», 0.5, «number», 7], t = new «typed»(8), r = p, c = a;
  function f(x, y) { return «helper value»; }
  const h = «function»;
  function run(n, x, y, r, c) {
    let z = «number»;
    «loop»
    «statement»
    note(x); note(y);
    return z;
  }
  function* walk(x, y) {
    for (let i = 0; i < 3; i++) { «helper statement» x = (yield «helper value») ?? x; «helper statement» }
  }
  for (let round = 0; round < 5; round++) {
    attempt(() => run(6, «number», «integer», «instance», «plain»));
    if (round === 1) attempt(() => { «upset» });
    if (round === 2) attempt(() => Reflect.apply(run, undefined, [4, «odd», «integer», q, b]));
    if (round === 3) attempt(() => { «upset» «upset» });
  }
  attempt(() => Reflect.apply(run, undefined, [3, «number», «odd», «stranger», «stranger»]));
  kept.slice(0, 9).forEach(attempt);
  [p, q, o, d, P, a, b, t, { x, y, z, g, s, G }].forEach(noteProperties);
};
`

// A sum that is stored has at most one operand that may be a string, so strings grow slowly.
var grammar = map[string]rule{
	"mode":    oneOf("", "'use strict';"),
	"integer": words("0 0 1 1 2 3 5 7 (-1) (-3) 31 32 255 65536 2147483647 (-2147483648) 4294967295"),
	"number":  words("«integer» «integer» «integer» «integer» 0.5 (-1.5) 0.1 (-0) 1e21 9007199254740991 (0/0) (1/0)"),
	"string":  words("'abcdefgh' '12' 'añb€c' ''"),
	"odd": oneOf("undefined", "null", "true", "'3'", "'k'", "(-0)", "NaN", "2.5", "2 ** 32", "-(2 ** 53)", "Symbol.iterator",
		"{ valueOf() { g++; return 2; } }", "{ valueOf() { a.length = 2; p.x = 9; return 1; } }"),
	"stranger": oneOf("p", "a", "t", "o", "[1, , 3]", "['1', 2]", "{ z: 1, y: 2, x: 3, m: Math.abs }",
		"Object.create(p)", "'text'", "null"),
	"typed": words("Int8Array Uint8Array Int16Array Uint16Array Int32Array Uint32Array Float32Array Float64Array Uint8ClampedArray"),

	"variable": words("x x x y y y z z z g g G"),
	"field":    words("x y z"),
	"instance": words("p p q"),
	"object":   words("p q o d r r (i&1?p:q) (j&2?o:d)"),
	"plain":    words("a b"),
	"array":    words("a b c c t"),
	"index":    words("i i i i j j 0 1 (i+1) (i-1) (i&3) (j*2+i) (i%3) -1 y («value»&3)"),
	"place":    words("«variable» «variable» «object».«field» «array»[«index»] «object».«field» «array»[«index»] «object».w P.count"),
	"operator": words("- - * * / % & | ^ << >> >>>"),
	"relation": words("< < <= > >= === !== == !="),

	"value": {
		leaves: strings.Fields("«variable» «variable» «place» «place» i j K L «number» «array».length"),
		branches: []string{
			"«arithmetic»", "«arithmetic»", "«arithmetic»", "(«value» + «arithmetic»)", "(«value» + «integer»)", "«call»", "«call»",
			"(«test» ? «value» : «value»)", "(«value» || «value»)", "(«value» ?? «value»)", "(«place» = «value»)",
		},
	},
	"arithmetic": {
		leaves: []string{
			"(«variable» «operator» «integer»)", "(i «operator» j)", "(i + «number»)", "(«variable»++)", "s.charCodeAt(«index»)",
		},
		branches: []string{
			"(«value» «operator» «value»)", "(«value» «operator» «value»)", "((«value» + «value») «operator» «value»)",
			"(«value» | 0)", "(«value» >>> 0)", "(-«value»)", "(~«value»)", "(+«value»)", "(--«place»)", "(+«test»)",
			"Math.«unary»(«value»)", "Math.«binary»(«value», «value»)", "((«value» & 15) ** 2)",
		},
	},
	"unary":  words("abs ceil floor round sqrt trunc"),
	"binary": words("imul max min"),
	"test": oneOf("(«value» «relation» «value»)", "(«value» «relation» «value»)", "(i «relation» «integer»)", "(i < j)", "(!«value»)",
		"(i & 1)", "(s.charAt(«index») === 'b')", "(typeof «place» === 'number')", "(«object» instanceof Q)"),
	"call": oneOf("f(«value», «value»)", "f(«value»)", "h(«value», «integer»)", "h(i, j, x, «value»)", "«object».m(«value»)",
		"f.call(«object», «value», i)", "new P(«value», i).«field»", "new Q(j, «value»).m(i)", "({ x: «value», y: i }).x",
		"[i, «value»][i & 1]"),

	"member": oneOf("", "", "v = 1;", "#v = 1;", "get w() { return g; } set w(v) { g = v; }", "x = 3;"),
	"method": oneOf("", "m(y) { return this.w «operator» «helper value»; }", "m(y) { return super.m(y) «operator» y; }"),
	"function": oneOf("(x, y) => «helper value»", "(x, y = 3, ...c) => «helper value»",
		"function (x, y) { «helper statement» return y; }",
		"function () { return arguments[arguments.length - 1]; }", "function () { return f.apply(this, arguments); }",
		"function (x, y) { if («helper test») return x; «helper statement» }"),

	"statement": {
		leaves: []string{
			"«place» = «value»;", "«variable» = «value»;", "«place» «operator»= «value»;", "«place» += «arithmetic»;", "«place»++;",
			"z = (z + «value») | 0;", "«plain».push(«value»);", "z = «plain».pop();", "note(«value»);", "[x, y] = [y, «value»];",
		},
		branches: []string{
			"«statement» «statement»", "«statement» «statement»", "«variable» = «value»;", "«place» = «value»;", "«loop»",
			"if («test») { «statement» } else { «statement» }", "if («test») { «statement» }", "«rare»",
		},
	},
	"rare": oneOf("if (i === 3) { «upset» }", "if (i === 4 && «test») throw «value»;", "if (i > 3 && «test») return «value»;",
		"try { «statement» if («test») throw i; «statement» } catch { «statement» }", "try { «statement» } finally { «statement» }",
		"switch («value» & 3) { case 0: «statement» case 1: «statement» break; default: «statement» }",
		"{ const next = () => «variable»++ + i; z = next(); }", "kept.push(() => i + j);",
		"«iteration»;", "s = (s + «arithmetic»).slice(-6);",
		"note(«value» + s + «value» + '.' + «place»);", "note(`${«value»}:${«place»}` + «test»);",
		"s = s.slice(1) + s.charAt(0);"),
	"iteration": oneOf("for (const e of walk(«value», i)) { z = e; if («test») break; }", "[x, z] = walk(i, «value»)"),
	"body": oneOf("«statement» «statement»", "«statement» «statement»", "«statement» if («test») continue; «statement»",
		"«statement» if («test») break; «statement»"),
	"loop": oneOf(
		"for (let i = 0; i < 6; i++) {\n«body»\n}", "for (let j = 4; j >= 0; j--) {\n«body»\n}",
		"for (let i = 0; i < «array».length; i++) {\nif (i > 7) break; «body»\n}",
		"for (let i = 0; i < 4; i++) for (let j = i; j < 4; j++) {\n«body»\n}",
		"{ let i = -2; do {\n«body»\n} while (++i < 4); }",
		"{ let j = 0; for (const e of «array») {\nif (j++ > 5) break; z = e; «body»\n} }",
		"{ let i = 9; while ((i >>= 1) > 0) {\n«body»\n} }", "for (let i = 0; i < 2; i += 0.5) {\n«body»\n}",
		"for (let j = 2147483645; j < 2147483650; j++) {\n«body»\n}"),

	"key": words("'x' 'y' 'z' 'm'"),
	"upset": oneOf(
		"Reflect.set(«object», «key», «odd»);", "Reflect.set(«array», «index», «odd»);", "Reflect.set(«plain», 9, 1);",
		"delete «object».«field»;", "delete «plain»[1];", "«plain».length = 2;", "Object.freeze(«object»);", "Object.freeze(«plain»);",
		"Reflect.defineProperty(«object», «key», { get() { return g++; }, set(v) { g = v; } });",
		"Reflect.defineProperty(«object», «key», { writable: false });",
		"Reflect.defineProperty(P.prototype, «key», { get() { return 4; }, set(v) { g = v; }, configurable: true });",
		"Reflect.defineProperty(«plain», 1, { get() { return g--; }, configurable: true });",
		"Reflect.set(P.prototype, 'm', (v) => -v);", "Reflect.set(Q.prototype, 'm', Math.abs);",
		"Reflect.setPrototypeOf(«object», { m: () => 1, x: 8 });", "Reflect.setPrototypeOf(«plain», [9, 8, 7, 6, 5, 4, 3, 2]);",
		"Reflect.setPrototypeOf(Q, function (x) { this.y = x; });", "Reflect.set(«plain», 'push', (v) => g = v);",
		"Object.create(«object»);", "t.buffer.transfer();", "g = «odd»;", "Reflect.set(globalThis, 'G', «odd»);"),
	"patch": oneOf("Math.«unary» = (v) => 3;", "Math.«binary» = (v) => v;", "Array.prototype[7] = 11;", "Object.prototype[-1] = 5;",
		"{ const { pop } = Array.prototype; Array.prototype.pop = function () { pop.call(this); return 1; }; }",
		"String.prototype.charAt = () => 'b';", "Object.prototype.y = 6;"),
}
