// Sorting numbers, strings, records and typed arrays, in many short lists and in a few long ones.
let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647);

function work(size, rounds) {
  const numbers = Array.from({ length: size }, random);
  const words = numbers.map((n) => n.toString(36));
  const records = numbers.map((n, id) => ({ rank: n % 100, id }));
  let sum = 0;
  for (let round = 0; round < rounds; round++) {
    const sorted = numbers.slice().sort((a, b) => a - b);
    sum += sorted[1] + sorted.sort((a, b) => b - a)[1];
    sum += words.slice().sort()[1].charCodeAt(1);
    sum += records.slice().sort((a, b) => a.rank - b.rank)[1].id;
    sum += new Float64Array(numbers).sort()[2];
  }
  return sum;
}

console.log(work(10, 40000), work(100000, 2));
