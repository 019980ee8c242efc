// eval and Function, and what passes between evaluated and compiled code.
const show = (...values) => console.log(values.map(String).join(' '));
const attempt = (f) => { try { return f(); } catch (error) { return error.name; } };

// The same text in the same place sees each call's own variables, and makes new objects.
function scaled(factor) { let calls = 0; return eval('x => x * factor + calls++'); }
const [double, triple] = [scaled(2), scaled(3)];
show(double(1), double(1), triple(1), eval('[]') === eval('[]'), Function('') === Function(''));
const tag = (strings) => strings, templates = [1, 2].map(() => eval('tag`a`'));
show(templates[0] === templates[1], Function('a', 'return a')(1), Function('b', 'return typeof a')(1), Function('return this')() === globalThis);
show(Function('a', 'b = 2', 'return a + b'), Function().name, attempt(() => Function('/*', '*/){')), attempt(() => eval('new.target; }')));

// Variables that eval adds, with, this, arguments, super and private names.
show((function (a) { eval('var added = a + arguments.length; a = 7'); return [added, arguments[0], delete added, typeof added]; })(4));
show((function () { 'use strict'; eval('var hidden = 1'); return typeof hidden; })(), attempt(() => { let x; eval('var x'); }));
class Base { who() { return 'base'; } }
class Derived extends Base {
  #secret = 5;
  constructor() { show(attempt(() => eval('this'))); eval('super()'); show(eval('super.who() + this.#secret + new.target.name')); }
}
new Derived();
with ({ inside: 3 }) show(eval('inside++, (() => eval("inside"))()'));
show(eval('1; try { 2; throw 3 } catch { } finally { 4 }'), eval('5; do { 6; break } while (0)'), eval('7; var z'), eval('8; if (0) 9'));

// More arguments than registers, in both directions, and the edges of the fast paths.
const spread = Function('f', 'a', 'b', 'c', 'd', 'e', '...rest', 'return f(e, d, c, b, a, ...rest) + new f(a, b, c, d, e).length');
show(spread(function (...all) { return new.target ? all : all.join(''); }, 1, 2, 3, 4, 5, 6, 7));
show(Function(`
  let big = 1n, text = '1', nan = NaN, list = [1.5, 2], holes = [, 'a'];
  big++; text--; list[0] = 'x'; holes[0] = 0; list[-1] = 'minus'; list[0.5] = 'half';
  return [big, text, nan === nan ? 1 : 0, nan == nan ? 1 : 0, nan >= 1 ? 1 : 0, 1 / -0, 1 / 0, 1 / (-4 % 2), -1 >>> 0, 1 << 33, 2 ** 53 | 0,
    list, list[-1], list[0.5], holes, 'a' + text === 'a0' ? 1 : 0, null == 0 ? 1 : 0];`)());

// Frames are reused, but never while a call or a generator still has one.
const make = eval('(function* walk(n) { let mine = n; if (n) { yield* walk(n - 1); try { yield* walk(n - 1); } finally { mine++; } } yield mine; })');
const [left, right] = [make(2), make(1)];
show(left.next().value, right.next().value, left.next().value, right.return(9).value, ...left, ...make(1));
const depth = Function('self', 'n', 'return n ? self(self, n - 1) + 1 : 0');
show(depth(depth, 5000), attempt(() => depth(depth, 1e7)), depth(depth, 600), attempt(() => eval('('.repeat(1e6))));

// A stack lists evaluated and compiled frames in order, also after an exception has passed through some.
function compiled(f) { return [f()][0]; }
const names = (stack) => stack.split('\n').slice(1, 5).map((line) => line.trim().split(' ')[1]);
show(names(eval(`(function outer() {
  attempt(function failing() { throw 1; });
  try { return compiled(function inner() { return compiled(function innermost() { return new Error().stack; }); }); } finally { }
})`)()));
