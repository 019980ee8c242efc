// Operations that are easily made quadratic. With a name and a size, this prints the milliseconds that the operation takes that many
// times; with neither, it lists the names. Each operation returns its size, computed from what it built.
const count = (n) => Array.from({ length: n }, (_, i) => i);

const operations = {
  's += x'(n) {
    let s = '';
    for (let i = 0; i < n; i++) s += i & 1 ? 'a' : 'b';
    return s.indexOf('c') + 1 + s.length;
  },
  's += x, reading the end'(n) {
    let s = '', seen = 0;
    for (let i = 0; i < n; i++) {
      s += i % 10 === 9 ? ';' : 'a';
      if (i % 10 === 9 && s[s.length - 1] === ';' && s.endsWith('a;') && s.slice(-2) === 'a;') seen += 10;
    }
    return seen;
  },
  's = x + s'(n) {
    let s = '';
    for (let i = 0; i < n; i++) s = (i & 1 ? 'a' : 'b') + s;
    return s.indexOf('c') + 1 + s.length;
  },
  'slicing a long string'(n) {
    let steps = 0;
    for (let rest = 'ab'.repeat(n); rest !== ''; rest = rest.slice(2)) steps += rest.startsWith('ab');
    return steps;
  },
  shift(n) {
    const queue = count(n);
    let steps = 0;
    while (queue.length > 0) steps += queue.shift() === steps;
    return steps;
  },
  unshift(n) {
    const list = [];
    for (let i = 0; i < n; i++) list.unshift(i);
    return list[0] + 1;
  },
  'shift and push'(n) {
    const queue = count(n);
    for (let i = 0; i < n; i++) queue.push(queue.shift() + 1);
    return queue[n - 1];
  },
  'splice at the front'(n) {
    const list = [];
    for (let i = 0; i < n; i++) list.splice(0, 0, i);
    let steps = 0;
    while (list.length > 0) steps += list.splice(0, 1).length;
    return steps;
  },
  'splice at the end'(n) {
    const list = [];
    for (let i = 0; i < n; i++) list.splice(list.length, 0, i);
    let steps = 0;
    while (list.length > 0) steps += list.splice(-1, 1).length;
    return steps;
  },
  'deleting from a Map while iterating'(n) {
    const map = new Map();
    for (let i = 0; i < n; i++) map.set(i, i);
    let steps = 0;
    for (const key of map.keys()) steps += map.delete(key);
    return steps;
  },
  'deleting the first key of a Map'(n) {
    const map = new Map();
    for (let i = 0; i < n; i++) map.set(i, i);
    let steps = 0;
    while (map.size > 0) steps += map.delete(map.keys().next().value);
    return steps;
  },
};

const [name, size] = process.argv.slice(2);
if (name === undefined) {
  console.log(Object.keys(operations).join('\n'));
} else {
  const start = process.hrtime.bigint();
  const result = operations[name](Number(size));
  if (result !== Number(size)) throw new Error(`${name} gave ${result}, not ${size}`);
  console.log(Number(process.hrtime.bigint() - start) / 1e6);
}
