// Objects: listing, copying and spreading their properties, use as a table, and reflection.
function make(size) {
  const o = {};
  for (let i = 0; i < size; i++) o['key' + i] = i;
  return o;
}

let checksum = 0;
for (const [size, rounds] of [[6, 60000], [5000, 12]]) {
  const source = make(size);
  for (let round = 0; round < rounds; round++) {
    for (const key of Object.keys(source)) checksum += Object.hasOwn(source, key) ? source[key] : 0;
    checksum += Object.values(source).length + Object.fromEntries(Object.entries(source)).key1;
    checksum += Object.assign({}, source).key2 + { ...source, round }.key3;
    const table = make(size);
    for (const key in table) if (table[key] & 1) delete table[key];
    checksum += Object.keys(table).length;
  }
}

function add(a, b) { return this.base + a + b; }
const proxy = new Proxy({ base: 1 }, { get: (target, key, receiver) => Reflect.get(target, key, receiver) });
for (let i = 0; i < 200000; i++) {
  const o = Object.defineProperty(Object.create(null), 'base', { value: i & 7 });
  checksum += add.call(o, 1, 2) + add.apply(proxy, [3, 4]) + add.bind(o, 5)(6) + Object.prototype.toString.call(o).length;
}
console.log(checksum);
