// Typed arrays and DataView, on many short buffers and on a few long ones.
function work(size, rounds) {
  const numbers = Array.from({ length: size }, (_, i) => (i * 7919) % 251);
  let sum = 0;
  for (let round = 0; round < rounds; round++) {
    const bytes = new Uint8Array(numbers);
    const copy = new Uint8Array(2 * size).fill(round);
    copy.set(bytes.subarray(1), 2);
    sum += copy.slice(1, size).reverse().indexOf(round & 255) + new Float64Array(bytes).reduce((a, n) => a + n);
    const view = new DataView(copy.buffer);
    for (let i = 0; i < size; i += 4) {
      view.setUint32(i, view.getUint16(i, true) * 3);
      sum += view.getInt32(i);
    }
  }
  return sum;
}

console.log(work(16, 100000), work(100000, 60));
