// Map, Set and WeakMap, as many small tables and as a few large ones.
function work(size, rounds) {
  const words = Array.from({ length: size }, (_, i) => 'key' + i);
  const objects = words.map((word) => ({ word }));
  const weak = new WeakMap();
  let sum = 0;
  for (let round = 0; round < rounds; round++) {
    const counts = new Map();
    for (let i = 0; i < 3 * size; i++) counts.set(words[i % size], (counts.get(words[i % size]) ?? 0) + 1);
    for (const [word, count] of counts) sum += word.length + count;
    const seen = new Set(objects);
    for (const object of objects) {
      weak.set(object, round);
      if (seen.has(object)) sum += weak.get(object);
    }
    const recent = new Map();
    for (let i = 0; i < 2 * size; i++) {
      recent.set(i * 31, i);
      if (recent.size > size) recent.delete((i - size) * 31);
    }
    recent.forEach((value) => { sum += value; });
  }
  return sum;
}

console.log(work(6, 80000), work(100000, 3));
