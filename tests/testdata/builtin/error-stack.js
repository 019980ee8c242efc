// Which frames a stack has, where they point, and when its text is made.
const places = (e) => e.stack.split('\n').slice(1).map((line) => line.replace(/^ +at /, '').replace(/\(.*?(:\d+:\d+)\)$/, '$1')).join(' | ');
Error.stackTraceLimit = 2;
function inner(make) { const made = make(); return made; }
function outer(make) { const made = inner(make); return made; }
class Base extends Error { constructor(message) { super(message); } }
class Derived extends Base {}
class Holder { constructor() { this.error = new Error(); } }
console.log(places(outer(function plain() { return /* é😀 */ new Error(); })));
console.log(places(outer(function subclass() { return new Derived('x'); })));
console.log(places(outer(function holder() { return new Holder().error; })));
console.log(places(outer(function hidden() { const o = {}; Error.captureStackTrace(o, hidden); return o; })));
console.log(outer(() => { const o = { message: 'absent' }; Error.captureStackTrace(o, places); return o; }).stack);
Error.stackTraceLimit = Infinity;
const dig = (n) => { const e = n ? dig(n - 1) : new Error(); return e; };
console.log(dig(400).stack.split('\n').filter((line) => line.includes('at dig')).length);
Error.stackTraceLimit = 0;
const late = new Error('early');
late.name = 'Renamed';
console.log(late.stack, (late.message = 'later', late.stack), Object.create(late).stack, Object.keys(Object.getOwnPropertyDescriptor(late, 'stack')).join());
Error.stackTraceLimit = 'none';
console.log(new Error().stack, Reflect.ownKeys(AggregateError([], 'm', { cause: 1 })).join(), Error.isError(late), Error.isError(Object.create(late)));
Error.stackTraceLimit = 1;
const original = Error.prepareStackTrace;
Error.prepareStackTrace = (e, [site]) => [site.getFunctionName(), site.getLineNumber(), site.getColumnNumber(), e.stack.split('\n')[0]].join();
console.log(outer(function custom() { return new RangeError('nested'); }).stack);
Error.prepareStackTrace = (e, sites) => 'wrapped ' + original(e, sites.map(() => 'site'));
console.log(new TypeError('t').stack);
Error.prepareStackTrace = original;
Error.stackTraceLimit = 2;
function Legacy() { this.error = new Error(); return this; }
console.log(places(outer(function built() { return new Legacy().error; })));
console.log(places(outer(function called() { return Legacy.call({}).error; })).startsWith('new'));
for (const Type of [Map, Set, WeakMap, AggregateError]) {
  try { new Type(1); } catch (error) { console.log(error.message); }
}
for (const misuse of [() => [{ toLocaleString: 1 }].toLocaleString(), () => Iterator.from({ next: 1 }).next()]) {
  try { misuse(); } catch (error) { console.log(error.message); }
}
