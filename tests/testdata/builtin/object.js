// Object's functions, where a getter changes the object under a fast path, and their errors.
const show = (...values) => console.log(values.map((v) => JSON.stringify(v)).join(' '));
const fails = (f) => { try { console.log('no error', f()); } catch (e) { console.log(String(e)); } };
const shifty = () => ({ get a() { delete this.b; this.d = 4; this.c = 30; return 1; }, b: 2, c: 3 });
show(Object.keys(shifty()), Object.values(shifty()), Object.entries(shifty()), Object.assign({}, shifty()));
const revealing = () => Object.defineProperty({ get a() { Object.defineProperty(this, 'b', { enumerable: true }); return 1; } }, 'b', { value: 2, configurable: true });
show(Object.values(revealing()), Object.assign({}, revealing()));
const tag = Symbol('tag');
show(Object.assign({}, { [tag]: 1, x: 2 })[tag], Object.assign({}, null, 'ab', { p: 1 }, { q: 2 }, { p: 3 }), Object.keys({ b: 1, 2: 1, a: 1, 1: 1 }));
const table = {};
for (let i = 0; i < 300; i++) { table['k' + i] = i; Object.keys(table); if (i % 3) delete table['k' + i]; }
show(Object.keys(table).length, Object.values(table).at(-1), Object.entries([7, , 9]), Object.getOwnPropertyNames('ab'));
show(Object.groupBy([1, 2, 3, 4], (n, i) => (n + i) % 3 ? '__proto__' : 0), Object.fromEntries([['a', 1], [0, 2]]));
show([null, undefined, 1, '', [], new Proxy([], {}), () => {}, new Error(), /x/, new Date(0), Math, 1n, (function () { return arguments; })()]
  .map((v) => Object.prototype.toString.call(v).slice(8, -1)));
fails(() => Object.assign(Object.freeze({ a: 1 }), { a: 2 }));
fails(() => Object.create(1));
fails(() => Object.setPrototypeOf(Object.freeze({}), {}));
fails(() => { const a = {}; a.__proto__ = Object.create(a); });
fails(() => Object.freeze(new Uint8Array(1)));
fails(() => Object.fromEntries([1]));
