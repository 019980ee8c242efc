// Caches that have to forget, and variables that only seem constant.
const blind = (f, ...args) => Reflect.apply(f, undefined, args);
const times = (n, f) => { let r; for (let i = 0; i < n; i++) r = f(i); return r; };
{
  ZERO = 0; ONE = 1;
  const read = () => { let s = 0; for (let i = 0; i < 2; i++) s += ONE / ZERO; return s; };
  const all = [times(3, read)];
  blind(Reflect.set, globalThis, 'ZERO', -0); all.push(times(3, read));
  blind(Reflect.set, globalThis, 'ONE', 'x'); all.push(times(3, read));
  console.log(all);
}
(function (same) {
  const read = () => { let s = ''; for (let i = 0; i < 2; i++) s += [late, twice, looped, caught, scoped, evaluated, same, patterned]; return s; };
  console.log(read());
  var late = 1, twice = 1, scope = { scoped: 0 }, same = 2, evaluated = 3, patterned = 1;
  console.log(read());
  var twice = 2, { patterned } = { patterned: 4 };
  for (var looped in { a: 1, b: 2 }) console.log(read());
  try { throw 1; } catch (caught) { var caught = 5; }
  with (scope) var scoped = 6;
  arguments[0] = 9;
  console.log(read());
})(1);
(function () {
  var v = 1; const read = () => { let s = 0; for (let i = 0; i < 2; i++) s += v; return s; };
  read(); eval('var v = 2'); console.log(read());
})();
(function () {
  const read = () => { let s = ''; for (let i = 0; i < 2; i++) s += [reset, typeof shadowed]; return s; };
  for (const value of [1, 2]) { if (value === 2) var reset = 7; console.log(read()); }
  var shadowed = 1; console.log(read()); { function shadowed() {} } console.log(read());
})();
{
  const top = { m() { return 1; }, d: 1 }, middle = Object.create(top);
  const objects = Array.from({ length: 14 }, (_, i) => Object.assign(Object.create(middle), { ['k' + i]: i }));
  const probe = (list) => { let s = ''; for (const o of list) { o.t = 1; s += [o.m(), o.d, o.absent, o.t]; delete o.t; } return s.slice(-12); };
  const first = (o) => { o.t = 1; const s = [o.m(), o.d, o.absent, o.t].join(); delete o.t; return s; };
  for (const change of [
    () => {}, () => { top.d = () => 2; top.d.toString = () => 'f'; }, () => top.d = 3, () => middle.m = () => 2, () => top.absent = 4, () => delete middle.m,
    () => Object.defineProperty(top, 'd', { get: () => 5 }), () => Object.defineProperty(top, 'd', { get: () => 6 }), () => Object.defineProperty(top, 'd', { value: 7 }),
    () => Object.defineProperty(top, 't', { set() {}, get: () => 8, configurable: true }), () => Object.defineProperty(middle, 't', { value: 0, writable: true, configurable: true }),
    () => delete middle.t, () => delete top.t, () => { for (let i = 0; i < 40; i++) top['p' + i] = i; for (let i = 0; i < 40; i++) delete top['p' + i]; },
    () => Object.setPrototypeOf(middle, { m: () => 9, t: 2 }), () => Object.freeze(Object.getPrototypeOf(middle)),
    () => Object.setPrototypeOf(middle, new Proxy({}, { get: (_, k) => k === 'm' ? () => 'p' : k })), () => Object.setPrototypeOf(middle, top),
    () => Object.assign(top, { m: () => 10 }), () => top['m'.trim()] = () => 11, () => objects.forEach(Object.preventExtensions),
  ]) { blind(change); console.log(times(300, () => probe(objects)), times(3, () => first(objects[0]))); }
}
{
  const big = (n) => { if (n === 0) return 0; const a = [n, n, n, n, n, n, n, n].map((x) => x); try { return 1 + big(n + 1) + a[0]; } finally { a.pop(); } };
  try { big(1); } catch (e) { console.log(e.name); }
  const depth = (n) => n === 0 ? 0 : 1 + depth(n - (n > 1000 ? 1 : 0.5));
  console.log(depth(3000));
}
{
  function F() {} F.prototype.k = 1; const make = () => new F().k; const all = [times(3, make)];
  F.prototype = { k: 2 }; all.push(times(3, make)); Object.defineProperty(F, 'prototype', { value: { k: 3 } }); all.push(times(3, make));
  const set = (f, p) => { f.prototype = p; }; for (let i = 4; i < 7; i++) { set(F, { k: i }); all.push(make()); }
  const is = (o) => o instanceof F, o = new F(); all.push(times(3, () => is(o))); set(F, {}); all.push(is(o));
  Object.defineProperty(F, Symbol.hasInstance, { value: () => true }); all.push(is(o));
  const kind = (v) => v.kind; Number.prototype.kind = 'n'; all.push(kind(1), kind('s'), kind(true)); String.prototype.kind = 's'; Object.prototype.kind = 'o';
  all.push(kind(1), kind('s'), kind(true), kind(1n), kind(Symbol())); delete Object.prototype.kind;
  console.log(all.join());
}
