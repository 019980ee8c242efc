// Sorting makes V8's comparisons in V8's order, so even an inconsistent comparator gives Node's result.
let seed = 1;
const random = (n) => (seed = (seed * 48271) % 2147483647) % n;
let height = 0;
const shapes = {
  random: () => random(1000),
  few: () => random(3),
  rising: (i) => i + random(4),
  falling: (i) => -i,
  saw: (i) => i % 97,
  blocks: (i) => ((i >> 4) * 7919) % 50,
  uneven: () => (height = random(120) ? height + random(9) : random(500)),
};
for (const [name, shape] of Object.entries(shapes)) {
  const traces = [2, 3, 5, 7, 8, 9, 17, 63, 64, 200, 3000].map((n) => {
    let trace = 0;
    const items = Array.from({ length: n }, (_, i) => ({ key: shape(i), i }));
    items.sort((a, b) => ((trace = (trace * 31 + a.i * 7 + b.i) % 9973), a.key - b.key));
    return trace;
  });
  console.log(name, traces.join());
}
const numbers = Array.from({ length: 500 }, (_, i) => i);
console.log(numbers.toSorted(() => random(3) - 1).slice(0, 12).join(), [3, 1, 2].sort((a, b) => a > b).join());

const words = ['', 'a', 'a\0', 'ab', '\xff', '\xffz', '\u0100', '\u0100a', 'prefixed-b', 'prefixed-a', 'prefixed', '\ud83d\ude00', '\uffff', 'B'];
console.log(words.toSorted().map(escape).join(), [10, 9, 1, -1, , undefined, null, 2n, [3], true].sort().join());
const kept = [2, 1, 3];
try {
  kept.sort(() => { throw new Error('stop'); });
} catch (e) {
  console.log(e.message, kept.join());
}
console.log(kept.sort((a, b) => ((kept.length = 0), b - a)).join(), [Symbol.iterator].sort().length);
