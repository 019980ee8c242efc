// A tagged template gives one object for its site, whichever version of its function runs.
const seen = new Set();
const tag = (strings) => seen.add(strings);
function scale(x) {
  const doubled = x * 2 - x;
  tag`head${doubled}tail`;
}
for (let i = 0; i < 100; i++) scale(i % 10 ? i : globalThis.String(i));
console.log(seen.size);
