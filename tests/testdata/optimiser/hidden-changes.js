// What the optimiser takes for unchanging, and what changes it behind its back.
function check(name, action) {
  try {
    console.log(name, action());
  } catch (error) {
    console.log(name, error.name, error.message);
  }
}
const blind = (f, ...args) => Reflect.apply(f, undefined, args);

check('parameter changed through arguments', function () {
  function f(x) { const set = (v) => blind(Reflect.set, arguments, 0, v), get = () => x; let s = 0; for (let i = 0; i < 4; i++) { s += get(); set(i); } return s; }
  return f(10);
});
check('constant-looking variable changed by eval', function () {
  let x = 1; function g() { return 1; } const run = (t) => eval(t); let s = 0;
  for (let i = 0; i < 4; i++) { s += x + g(); run('x = 10; g = () => 100'); }
  return s;
});
check('this bound by an arrow', function () {
  class A { constructor() { this.v = 1; } }
  class B extends A { constructor() { const init = () => super(); const get = () => this; let s = 0;
    for (let i = 0; i < 3; i++) { if (i === 0) blind(init); s += this.v + get().v; } this.s = s; } }
  class C extends A { constructor() { const init = () => super(); super(blind(init)); } }
  class D extends A { constructor(n) { const init = () => super(); if (n) blind(init); else init(); init(); } }
  check('twice', () => new C()); check('twice more', () => new D(1));
  return new B().s;
});
check('dead zone', function () {
  const sum = (n) => { let s = 0; for (let i = 0; i < n; i++) s += k.x; return s; };
  const first = sum(0); check('early', () => sum(1));
  const k = { x: 2 };
  return [first, sum(3)];
});
check('block function', function () {
  const call = () => { let s = 0; for (let i = 0; i < 2; i++) s += f(); return s; };
  check('early', call); { function f() { return 1; } } const one = call(); { function f() { return 2; } }
  return [one, call()];
});
check('function and variable of one name', function () {
  function f() { return 1; } const call = () => f(); const one = call(); var f = () => 2; for (var g of [() => 3]); function g() { return 4; }
  return [one, call(), (() => g())()];
});
check('function and parameter of one name', () => (function (f, early = () => f()) { function f() { return 1; } return [early(), (() => f())()]; })(() => 2));
check('own method gone by the call', function () {
  function f(a) { let n; for (let i = 0; i < 2; i++) n = a.push(blind(Reflect.deleteProperty, a, 'push')); return [n, a]; }
  const a = [0]; blind(Reflect.set, a, 'push', () => 'own');
  return f(a);
});
check('method before arguments', function () {
  const log = []; function at(s) { let n = 0; for (let i = 0; i < 2; i++) n += s.charCodeAt(log.push(i)); return n; }
  at('abcd'); check('missing', () => blind(at, undefined));
  return log;
});
check('setters during construction', function () {
  const log = []; function P(x, y) { this.x = x; this.y = y ? y : 0; this.z = [x]; }
  const make = () => { let p; for (let i = 0; i < 2; i++) p = new P(i, 2); return p; };
  make(); blind(Object.defineProperty, P.prototype, 'y', { set(v) { log.push(Object.keys(this)); Object.preventExtensions(this); } });
  return [make(), log];
});
check('constructor results', function () {
  function F(v) { this.a = 1; return v; } class G extends F { b = 2; constructor(v) { super(v); return v; } }
  const all = []; for (const v of [undefined, { k: 1 }]) all.push(new F(v), new G(v)); all.push(new F(1));
  check('primitive', () => { for (let i = 0; i < 2; i++) new G(1); }); check('without new', () => { for (let i = 0; i < 2; i++) G(); });
  F.prototype = 1; for (let i = 0; i < 1; i++) all.push(Object.getPrototypeOf(new F()) === Object.prototype);
  return all.map((v) => JSON.stringify(v)).join();
});
check('receivers', function () {
  function sloppy() { return typeof this; } function strict() { 'use strict'; return typeof this; } const all = [];
  for (const v of [{}, 1, undefined, 's']) all.push(sloppy.call(v), strict.call(v), sloppy(), strict());
  return all.join();
});
check('many arguments', function () {
  const five = (a, b, c, d, e) => `${a}${b}${c}${d}${e}`, rest = (a, b, c, d, ...e) => e.length + d; function count() { return arguments.length + ':' + arguments[3]; }
  function pass() { return five.apply(this, arguments); } const all = [];
  for (let i = 0; i < 2; i++) all.push(five(1, 2, 3, five(5, 6, 7, 8, 9), i), five(i), rest(1, 2, 3, 4, 5, 6), count(1, 2, 3, i), count(), pass(1, 2), pass(1, 2, 3, 4, 5));
  return all.join();
});
check('aliased arrays', function () {
  function f(a, b) { let s = 0; for (let i = 0; i < a.length; i++) { b[0] = i + 0.5; s += a[0]; b.pop(); s += a[i]; } return s; }
  const a = [1, 2, 3, 4, 5]; return [f([1, 2], [3, 4, 5]), f(a, a)];
});
check('aliased views', function () {
  const words = new Int32Array(2), bytes = new Uint8Array(words.buffer); let s = 0;
  for (let i = 0; i < 4; i++) { s += words[0]; bytes[i] = 255; s += words[0]; } return s;
});
check('global accessor', function () {
  globalThis.counter = 0; function f() { let s = 0; for (let i = 0; i < 3; i++) { counter = i; s += counter + globalThis.counter; } return s; }
  const plain = f(); Object.defineProperty(globalThis, 'counter', { get: () => 5, set() {}, configurable: true }); const accessor = f();
  Object.defineProperty(globalThis, 'counter', { value: 7, writable: false }); const fixed = f(); delete globalThis.counter;
  return [plain, accessor, fixed, f()];
});
check('recursion through accessors and conversions', function () {
  const o = { get a() { return this.a + 1; }, set b(v) { this.b = v; }, valueOf() { return this * 2; }, toString() { return `${this}`; }, get 0() { return this[0]; },
    get length() { return this.length; }, set 1(v) { this[1] = v; }, [Symbol.hasInstance](v) { return v instanceof this; } };
  const p = new Proxy({}, { get: (t, k) => p[k], has: (t, k) => k in p, set(t, k) { p[k] = 1; }, deleteProperty: (t, k) => delete p[k], getPrototypeOf: () => p.__proto__ });
  const q = { [Symbol.toPrimitive]() { return o[q]; } }; class K { constructor() { new K(); } } class L { x = new L(); } function M() { this.a = 1; this.b = 2; } M.prototype = { set a(v) { new M(); } };
  Object.defineProperty(globalThis, 'deep', { get: () => deep, set(v) { deep = v; } });
  return [() => o.a, () => o.b = 1, () => +o, () => `${o}`, () => o[0], () => o.length, () => o[1] = 1, () => 1 instanceof o, () => p.x, () => 'x' in p, () => p.x = 1,
    () => delete p.x, () => o[q], () => new K(), () => new L(), () => new M(), () => deep, () => deep = 1].map((f) => { try { f(); } catch (e) { return e.name[0]; } }).join('');
});
check('sloppy arguments changed by a conversion', function () {
  function f() { return arguments[arguments[0]] + arguments.length; } function g() { return arguments['callee'] === g && arguments[-1] === undefined; }
  return [f(1, 2), f('length'), g()];
});
