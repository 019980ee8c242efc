// Typed arrays, their buffers, DataView and Atomics.
function attempt(f) {
  try {
    return String(f());
  } catch (e) {
    return `${e.name}: ${e.message}`;
  }
}

const types = [Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array, Float16Array, Float32Array, Float64Array];
const samples = [1.5, -1, NaN, 300, -0, 2 ** 31, -Infinity, 2.5];
for (const Type of types) {
  const t = new Type(samples);
  const converts = types.every((Other) => new Other(t).join() === new Other([...t]).join());
  const many = Type.from({ length: 500 }, (_, i) => ((i * 7919) % 1001) - 500);
  const sorts = many.toSorted().join() === many.toSorted((a, b) => a - b).join();
  console.log(Type.name, t.toSorted().join(), converts, sorts, t.toReversed().indexOf(t[0]), t.includes(NaN), t.fill(7, 1, -2).copyWithin(1, 0).join(''));
}
console.log(BigInt64Array.of(1n, -1n, 2n ** 63n).sort().join(), `${new BigUint64Array(BigInt64Array.of(-1n))}`, attempt(() => new BigInt64Array([1])));

const overlap = Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 8);
new Uint16Array(overlap.buffer).set(overlap.subarray(0, 4));
console.log(overlap.join(), overlap.indexOf(256), overlap.indexOf(3, -5), overlap.indexOf('1'), overlap.lastIndexOf(0));

const buffer = new ArrayBuffer(8, { maxByteLength: 64 });
const [tracking, fixed, view] = [new Uint16Array(buffer).fill(9), new Uint8Array(buffer, 2, 4), new DataView(buffer, 1)];
buffer.resize(4);
console.log(tracking.join(), fixed.length, attempt(() => fixed.at(0)), view.byteLength);
buffer.resize(12);
console.log(tracking.join(), fixed.join(), tracking.map((v) => (buffer.resize(2), v ?? 5)).join());
console.log(buffer.transfer(4).maxByteLength, buffer.detached, tracking.length, attempt(() => view.getInt8(0)));
console.log(attempt(() => new ArrayBuffer(2 ** 50)), attempt(() => new Float64Array(2 ** 45)), attempt(() => new Int32Array(overlap.buffer, 2)));

const data = new DataView(new ArrayBuffer(9));
data.setFloat64(1, Math.PI);
console.log(data.getUint16(1), data.getInt32(3, true), `${data.getBigUint64(1)}`, data.getFloat16(1), attempt(() => data.getUint32(6)));

const bytes = Uint8Array.fromHex('fbff00Ab');
console.log(bytes.toBase64(), bytes.toBase64({ alphabet: 'base64url', omitPadding: true }), Uint8Array.fromBase64(' +/8A\nqw').toHex());
console.log(JSON.stringify(bytes.setFromBase64('Zm9vYmFy')), attempt(() => bytes.setFromBase64('YmFy*')), bytes.toHex());

const cells = new Int32Array(new SharedArrayBuffer(8));
console.log(Atomics.sub(cells, 0, 1), Atomics.compareExchange(cells, 0, 2 ** 32 - 1, 5), Atomics.store(cells, 1, -0), Atomics.wait(cells, 0, 5, 0));
for (const name of 'ab') Atomics.waitAsync(cells, 0, 5).value.then((outcome) => console.log(name, outcome));
console.log(Atomics.notify(cells, 1), Atomics.notify(cells, 0, 1), Atomics.notify(cells, 0));
