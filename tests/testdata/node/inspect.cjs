const { inspect, format, styleText, stripVTControlCharacters } = require('node:util');
const show = (...values) => values.forEach((v) => console.log(v));
const bare = (error) => Object.assign(error, { stack: `${error.name}: ${error.message}\n    at here (file.js:1:1)` });

// Layout
show(Array.from({ length: 120 }, (_, i) => i * 7), Array.from({ length: 30 }, (_, i) => 'w'.repeat(i % 7)), [...'漢字とかな😀é\u0301abc']);
show({ a: { b: { c: { d: 1 } } }, list: [[[[1]]]], long: 'x'.repeat(60), text: 'one\ntwo '.repeat(12) });
show([, , 1, , , , 2, ,], Object.assign(new Array(1e9), { 5: 1, x: 2 }), Object.assign([1], { '-1': 0, 'a-b': 1, [Symbol('s')]: 2 }));
show([`'`, `'"`, `'"\``, '\0\x7f\x9f\\\b\v', '\ud800x\udc00', -0, 1n, Symbol(), null, undefined], { ['__proto__']: 1, $: 1, _a1: 1 });

// Kinds of object
class Base { get size() { return 1; } }
class Derived extends Base { static n = 1; own = 1; }
class Tagged { get [Symbol.toStringTag]() { return 'T'; } }
show([Base, Derived, new Derived(), new Tagged(), class {}, async function* g() {}, () => {}, Object.assign(function f() {}, { p: 1 })]);
show([Object.create(null), Object.setPrototypeOf([1], null), Object.create(Object.create(null)), Object.create({ x: 1 }), Base.prototype]);
show([new Number(-0), Object.assign(new String('ab'), { x: 1 }), Object(1n), Object(Symbol('q')), new Date(0), new Date(NaN), /a\//giu]);
show(new Map([[{ k: 1 }, new Set([1, 'a'])]]), new (class M extends Map {})(), new WeakSet(), new Map([[1, 2]]).entries(), new Set([1]).values());
show(new Float64Array([1.5, -0]), new BigInt64Array(1), new Uint8Array(0), new ArrayBuffer(3), new DataView(new ArrayBuffer(2)), Buffer.alloc(52));
const rejected = Promise.reject(3);
rejected.catch(() => {});
show([Promise.resolve([1]), new Promise(() => {}), rejected], (function () { return arguments; })(1), (function* () {})(), [1].values(), JSON);
show({ get a() { return 1; }, set b(v) {}, get c() { return 1; }, set c(v) {} }, new Proxy({ a: 1 }, { get() { throw 1; } }));
const { proxy, revoke } = Proxy.revocable({}, {});
revoke();
const loop = { proxy };
loop.self = [loop, { again: loop }];
show(loop, new WeakRef(Base));

// Errors
class HttpError extends Error {}
show(bare(new HttpError('lost')), { nested: Object.assign(bare(new TypeError('t', { cause: 5 })), { code: 'E' }) });
show(bare(new AggregateError([bare(new Error('a'))], 'many')), [Object.assign(new Error('no stack'), { stack: '' })]);

// Options
const sample = { z: [1, 2, { y: new Set([1]) }], a: 'text', get g() { return { h: 1 }; }, n: 1234567.891, big: -12345n };
for (const options of [{ compact: true, breakLength: 30 }, { compact: false }, { compact: 1 }, { sorted: true, getters: true, depth: 0 },
  { numericSeparator: true, maxArrayLength: 1, maxStringLength: 2 }, { depth: null, breakLength: Infinity }, { depth: -1 }, { colors: true }]) {
  console.log(JSON.stringify(inspect(sample, options)));
}
console.log(inspect([new Derived(), new Uint8Array(1), []], { showHidden: true }), inspect(new Proxy([], {}), { showProxy: true }));
console.log(JSON.stringify(inspect([/^(?<n>a|[b-d\d]){1,2}\k<n>.\p{L}$/u, new Date(0), null, Base], { colors: true })));
show({ in: { [inspect.custom]: (depth, options, inner) => `<${depth}\n${inner({ a: 1 }, options)}${options.stylize('!', 'special')}>` } });

// format
console.log('%s %s %s %s %d %i %f %j %O %c|%% %x %s', 'a', -0, { a: [1] }, new (class { toString() { return 'own'; } })(), '0x10', '12px', '1.5e1x',
  { a: 1 }, { b: 2 }, 'css');
console.log(format('%d%', 5n, 'rest', [1]), format('%%'), format('%%', 1), format(1, '%s'), format('%j', Object.assign(loop, { proxy: 0 })), format('%o', [1]), format());
console.log(JSON.stringify(styleText(['bold', 'red'], 'x', { validateStream: false })), stripVTControlCharacters('\x1b[1;31ma\x1b]8;;u\x07b\x1b[0m'));

// console
console.group('group');
console.table([{ a: 1, b: '漢字' }, { a: [1, 2, 3, 4], c: { x: 1, y: 2, z: 3 } }, 7]);
console.groupEnd();
console.table(new Map([['k', 1]]));
console.table({ r: { a: 1, b: 2 } }, ['b']);
console.count();
console.count();
console.dir({ a: { b: 1 } }, { depth: 0 });
