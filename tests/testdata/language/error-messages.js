// The faults that programs commonly make are worded as Node words them.
const u = undefined, n = null, o = { a: { b: 1 }, list: [1], key: 'k' }, key = 'k', frozen = Object.freeze({ x: 1 });
class Private { #x = 1; static get(v) { return v.#x; } static set(v) { v.#x = 1; } static has(v) { return #x in v; } }
const faults = [
  () => u.x, () => n[0], () => u[key], () => { u.x = 1; }, () => { n[key] = 1; }, () => delete u.x,
  () => missing, () => missing(), () => { 'use strict'; missing = 1; }, () => { early; let early; }, () => { early = 1; let early; },
  () => { key = 1; }, () => { key++; }, () => u(), () => o.a.b(), () => o.a.c(1), () => o[key](), () => o.list[0](), () => o['a']['b'](),
  () => o?.a?.b(), () => o.a?.[key](), () => (() => 1)()(), () => o.list.map(String).nothing(), () => (0, o.a)(), () => (u || n)(),
  () => 'text'.nothing(), () => [].nothing(), () => [1, key].nothing(), () => ({}).nothing(), () => new Map().nothing(), () => (1)(), () => o`x`,
  () => o[key + 1](), () => o[-1](), () => /a/g.nothing(), () => o.key.length.nothing(),
  () => new u(), () => new o.a(), () => new (() => {})(), () => new Symbol(), () => new Math.max(), () => Private(), () => Map(),
  () => { const { a } = u; }, () => { const { a, b } = n; }, () => { const {} = u; }, () => { const { a: { c: { d } } } = o; },
  () => { const { a } = o.none; }, () => { const { [key]: a } = u; }, () => { const { ...rest } = n; }, () => { let a; ({ a } = u); },
  () => (({ a }) => a)(), () => (({ a }) => a)(null),
  () => { const [a] = u; }, () => { const [a] = n; }, () => { const [a] = o; }, () => { const [a] = o.a; }, () => { const [[a]] = [1]; },
  () => (([a]) => a)(), () => (([a]) => a)({}), () => { const [a] = Object(); },
  () => { for (const a of u); }, () => { for (const a of o.a); }, () => { for (const a of 1); }, () => { for (const a of Object()); },
  () => [...u], () => [...o], () => [...o.a.b], () => [...Object()], () => new Map(1), () => new Set(o), () => Array.from(u),
  () => (function* () { yield* u; })().next(), () => (function* () { yield* o; })().next(),
  () => [...{ [Symbol.iterator]: () => 1 }], () => [...{ [Symbol.iterator]: () => ({ next: () => 1 }) }],
  () => 'a' in u, () => key in key, () => o instanceof u, () => o instanceof o, () => 1n + 1, () => +1n, () => 1n >>> 1n, () => 1n / 0n,
  () => Symbol() + '', () => `${Symbol()}`, () => +Symbol(), () => Object.create(null) + '', () => { with (u); },
  () => { 'use strict'; frozen.x = 2; }, () => { 'use strict'; frozen.y = 2; }, () => { 'use strict'; delete frozen.x; },
  () => { 'use strict'; ({ get x() {} }).x = 1; }, () => { 'use strict'; key.x = 1; }, () => { 'use strict'; key[0] = 1; }, () => { 'use strict'; undefined = 1; },
  () => { 'use strict'; Object.freeze([1])[0] = 2; }, () => Object.freeze([]).push(1), () => { [].length = -1; },
  () => Private.get({}), () => Private.set({}), () => Private.has(1), () => Private.get(u),
  () => class extends u {}, () => class extends o {}, () => new (class extends Object { constructor() { this.x; } })(),
  () => new (class extends Object { constructor() {} })(), () => new (class extends Object { constructor() { super(); super(); } })(),
  () => new (class extends Object { constructor() { return 1; } })(),
  () => ({ m() { super.nothing(); } }).m(), () => ({ m() { this.nothing(); } }).m(), () => { using r = o; }, () => { using r = 1; },
  () => (function f() { f(); })(), () => (function f() { 'use strict'; f = 1; })(), () => { const g = (function* () { g.next(); })(); g.next(); },
  () => eval('a b'), () => eval('('), () => eval('let a; let a'), () => eval('return'), () => eval('"a'), () => eval('1 = 2'), () => Function('}'),
];
for (const fault of faults) {
  try {
    fault();
    console.log('no error from', String(fault));
  } catch (error) {
    console.log(`${String(fault).slice(6, 56)}  ${error.name}: ${error.message}`);
  }
}
