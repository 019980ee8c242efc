// Array methods: each fast path against the generic one, and the limits.
const show = (v) => (typeof v === 'object' && v !== null
  ? `[${Array.from({ length: v.length }, (_, i) => (i in v ? show(v[i]) : '_'))}]`
  : Object.is(v, -0) ? '-0' : String(v));
function attempt(f) {
  try {
    return show(f());
  } catch (e) {
    return `${e.name}: ${e.message}`;
  }
}

const long = () => Array.from({ length: 40 }, (_, i) => i);
const storages = {
  empty: () => [],
  numbers: () => [3, -0, NaN, 1.5, 3],
  values: () => ['b', 3, undefined, null, 'a', 3n],
  holes: () => [, 'a', , 3, ,],
  unstored: () => Object.assign([3, 2], { length: 6 }),
  long,
  shifted: () => ((a) => (a.splice(0, 5), a))(long()),
};
const calls = [
  ['at', -1], ['copyWithin', 1, 0, 3], ['copyWithin', 0, 2], ['fill', 7], ['fill', 'x'], ['fill', 7, 1, -1], ['fill', 'x', 3],
  ['filter', (v) => v], ['findLastIndex', (v) => v === undefined], ['flatMap', (v) => [v, , 1]], ['includes', NaN], ['includes'],
  ['includes', 0], ['indexOf', 3, 1], ['indexOf'], ['indexOf', 'a'], ['indexOf', 3n], ['indexOf', NaN], ['lastIndexOf', 3, -2], ['join', '\u2192'],
  ['map', (v, i) => (i < 2 ? i : v)], ['pop'], ['push', 'x'], ['push', 1, 2, 3, 4, 5, 6, 7], ['reduceRight', (a, v, i, o) => `${a}${i}${o.length}`, ''],
  ['reverse'], ['shift'], ['slice', 1, -1], ['slice', 4], ['sort'], ['splice', 1, 2], ['splice', 1, 0, 'x', 'y'], ['splice', -2, 1, 8, 9], ['splice', 2],
  ['toReversed'], ['toSorted'], ['toSpliced', 1, 1, 'x', 'y'], ['unshift', 1, 2], ['unshift', 'x'], ['with', -1, 'x'],
];
for (const [storage, make] of Object.entries(storages)) {
  let hash = 0;
  for (const [name, ...args] of calls) {
    const [fast, generic] = [make(), { ...make(), length: make().length }].map((a) => attempt(() => [][name].apply(a, args)) + show(a));
    if (fast !== generic) console.log('differs', storage, name, fast, generic);
    for (const c of fast) hash = (hash * 31 + c.charCodeAt(0)) | 0;
  }
  console.log(storage, hash, show(make().slice(0, 6).concat(1, [2], make().slice(0, 6), 'x')), show(Array.from(make()).slice(0, 6)));
}

// Callbacks and conversions that change the array under a method.
const shrinking = (a) => ({ valueOf: () => ((a.length = 1), 1) });
for (const name of ['slice', 'splice', 'toSpliced', 'copyWithin', 'with', 'at']) {
  const a = [1, 2, 3, 4];
  console.log(name, attempt(() => a[name](shrinking(a), 3)), show(a));
}
console.log(show([1, 2, 3].map((v, i, a) => ((a[2] = 'x'), a.push(0), v))), show([3, 1, 2].filter((v, i, a) => a.pop())));

class Sub extends Array {}
console.log(new Sub(1, 2).map((v) => v) instanceof Sub, Sub.from('ab').concat(1).length, Sub.of(7).slice() instanceof Sub, show(new Sub(2)));
console.log(show([].concat({ length: 2, 1: 'x', [Symbol.isConcatSpreadable]: true }, new Proxy([1], {}))));
const frozen = Object.freeze([2, 1]);
console.log(show(frozen.map((v) => v * 2)), frozen.indexOf(1), attempt(() => frozen.push(0)));

const cycle = [1];
cycle.push([2, cycle], cycle);
console.log(attempt(() => [cycle, Symbol()].join()), cycle.join('-'), String(cycle));
let nested = [];
for (let i = 0; i < 1e5; i++) nested = [nested];
console.log(attempt(() => nested.flat(Infinity)), attempt(() => nested.join()));
console.log(attempt(() => new Array(2 ** 32 - 1).join('ab')), attempt(() => new Array(1.5)), attempt(() => [].reduce(show)));

// Both ends take constant time.
const deque = [];
for (let i = 0; i < 2e4; i++) deque.unshift(i), deque.push(-i);
for (let i = 0; i < 1e5; i++) deque.unshift(deque.pop());
for (let i = 0; i < 39998; i++) deque.shift();
console.log(show(deque));

// An array that is filled from its end begins sparse.
const backwards = [];
for (let i = 5000; i >= 0; i -= 2) backwards[i] = i;
console.log(backwards.length, Object.keys(backwards).length, show(backwards.slice(-3)), backwards.shift(), show(backwards.slice(0, 3)));

Array.prototype[1] = 'inherited';
console.log(show([0, , 2].slice()), [0, ,].pop(), [, ,].indexOf('inherited'), Object.keys([0, , 2].concat()).join());
for (const table of [[5, 'six', 7], [5, , 7], Object.assign([5, 6], { name: 'x' })].map(Object.freeze)) {
  console.log([-1, 0, 1, 2, 3].map((i) => table[i]).join(), table.indexOf(7), Reflect.set(table, 0, 1), Object.isFrozen(table));
}
