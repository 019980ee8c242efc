// Short and long generators, delegation, iterator helpers and async generators.
function* range(n) { for (let i = 0; i < n; i++) yield i; }
function* leaves(depth) { if (depth === 0) yield 1; else { yield* leaves(depth - 1); yield* leaves(depth - 1); } }
async function* slowRange(n) { for (let i = 0; i < n; i++) yield i; }

async function main() {
  let sum = 0;
  for (const [length, rounds] of [[4, 3e5], [3e6, 1]]) {
    for (let round = 0; round < rounds; round++) for (const x of range(length)) sum = (sum + x) % 1000003;
  }
  for (let g = range(1e6), step = g.next(); !step.done; step = g.next()) sum += step.value & 3;
  for (const x of leaves(16)) sum += x;
  sum += range(1e6).map(x => x * 3).filter(x => x & 1).drop(5).reduce((a, b) => (a + b) % 1000003);
  for await (const x of slowRange(3e5)) sum += x & 1;
  console.log(sum);
}
main();
