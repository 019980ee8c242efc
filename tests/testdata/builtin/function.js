// call, apply and bind on each side of the arguments that travel in registers.
const fails = (f) => { try { console.log('no error', f()); } catch (e) { console.log(String(e)); } };
function list() { 'use strict'; return `${this}:${arguments.length}:${[...arguments].join('')}`; }
for (const n of [0, 1, 3, 4, 5, 9, 14, 20]) {
  const args = Array.from({ length: n }, (_, i) => i % 10);
  console.log(list.call(...args), list.apply('t', args), list.bind(...args)('x', 'y'), list.call.call(list, ...args));
}
console.log(list.apply(1, { length: 5, get 4() { return list(1, 2, 3, 4, 5, 6); } }), list.apply(2, [, 'a']), list.apply(3, null));
function Point(x, y, z, w) { this.sum = x + y + z + w; }
const Bound = Point.bind(null, 1).bind(null, 2);
console.log(new Bound(3, 4).sum, Bound.name, Bound.length, new Point() instanceof Bound, String(Bound), String(Function.prototype));
console.log(new Function('a', 'b = 2', 'return a + b')(1), JSON.stringify(String(Function('a', 'b', ''))), (0, eval)('typeof Math'));
fails(() => Function.prototype.apply.call({}));
fails(() => list.apply(null, 1));
fails(() => list.apply(null, { length: 2 ** 31 }).length);
fails(() => list.caller);
