// Map, Set and the weak collections.
const keys = [0, -0, NaN, 0 / 0, '0', 0n, 2n ** 70n, 2n ** 70n, -(2n ** 70n), '', false, null, undefined, 1, true, 1.5, 'ab', 'a'.concat('b')];
const wide = ('\u0100' + 'x'.repeat(80)).slice(1);
for (const padding of [0, 100]) {
  const set = new Set(Array.from({ length: padding }, () => ({})));
  for (const key of [...keys, wide, 'x'.repeat(80)]) set.add(key);
  console.log(set.size - padding, keys.every((key) => set.has(key)), Object.is([...set][padding], 0));
}

// An iterator keeps its place while the table shrinks, grows and is cleared.
const map = new Map(Array.from({ length: 100 }, (_, i) => [i, i * i]));
const entries = map.entries();
for (let i = 0; i < 50; i++) entries.next();
for (let i = 0; i < 100; i++) if (i % 20) map.delete(i);
console.log(entries.next().value.join(), map.size);
map.clear();
map.set('a', 1).set('b', 2).set('a', 3);
console.log([...entries].join(';'), map.set('c', 4).size, entries.next().done);

const queue = new Set();
let sum = 0;
for (let i = 0; i < 1e5; i++) {
  queue.add(i);
  if (i >= 3e4) {
    const first = queue.values().next().value;
    queue.delete(first);
    sum += first;
  }
}
queue.forEach((v) => queue.delete(v) && v % 2 && queue.add(v * 2));
console.log(sum, queue.size);

const [a, b] = [new Set([4, 3, 2, 1]), new Set([1, 3, 5])];
for (const name of ['union', 'intersection', 'difference', 'symmetricDifference']) console.log(name, [...a[name](b), '|', ...b[name](a)].join(''));
console.log(a.isDisjointFrom(b), b.isSubsetOf({ size: Infinity, has: () => true, keys() {} }), a.isSupersetOf(new Map([[2, 0]])));
console.log([...Map.groupBy('abcde', (_, i) => i % 2)].join(';'), map.getOrInsert('a', 9), map.getOrInsertComputed(-0, (key) => 1 / key));

// Weak entries live on their keys, where nothing can see them.
const traps = new Proxy({}, { get: (_, name) => console.log('trap', name) });
const weakKeys = [{}, Object.freeze({ x: 1 }), [1], () => {}, new Proxy({}, traps), Symbol(), Symbol.iterator, Math];
const maps = Array.from({ length: 20 }, () => new WeakMap());
for (const i of [...maps.keys(), ...maps.keys()].map((i) => (i * 7) % 20)) weakKeys.forEach((key, k) => maps[i].set(key, `${i}.${k}`));
console.log(maps.every((m, i) => weakKeys.every((key, k) => m.get(key) === `${i}.${k}`)), maps[3].delete(Math), maps[3].has(Math), maps[4].has(Math));
console.log(Reflect.ownKeys(weakKeys[0]).length, Object.isFrozen(weakKeys[1]), maps[0].has({ ...weakKeys[0] }), maps[0].has(Object.create(weakKeys[0])));
console.log(new WeakSet(weakKeys).has(weakKeys[5]), weakKeys.every((key) => new WeakRef(key).deref() === key));

for (const f of [() => new Map([1]), () => map.get.call(a), () => maps[0].set(Symbol.for('x')), () => a.union({}), () => new WeakRef(1)]) {
  try {
    f();
  } catch (e) {
    console.log(e.name, e.message);
  }
}
