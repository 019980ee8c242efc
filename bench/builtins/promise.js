// Awaits, calls of async functions, chains of then, and Promise.all on few and on many promises.
async function add(a, b) { return a + b; }

async function main() {
  let sum = 0;
  for (let i = 0; i < 1e6; i++) sum = (await add(sum, i)) % 1000003;
  for (let i = 0; i < 3e5; i++) sum += await new Promise(resolve => resolve(i & 7));
  for (const [length, rounds] of [[4, 5e4], [1e5, 2]]) {
    for (let round = 0; round < rounds; round++) {
      let chain = Promise.resolve(sum);
      for (let i = 0; i < length; i++) chain = chain.then(x => (x + i) % 1000003);
      sum = await chain;
      const promises = [];
      for (let i = 0; i < length; i++) promises.push(add(i, 1));
      sum += (await Promise.all(promises)).length;
    }
  }
  console.log(sum);
}
main();
