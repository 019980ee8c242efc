// Constants that Go would refuse, or evaluate with other precision, once they reach typed code.
const at = (a, i) => a[i], put = (a, i, v) => { a[i] = v; }, divide = (a, b) => a / b, rest = (a, b) => a % b, shift = (a, b) => [a << b, a >> b, a >>> b];
const floats = [1.5, 2.5, 3.5], bytes = new Int8Array(3), singles = new Float32Array(2);
function indices(a, n) {
  const all = [];
  for (let i = 0; i < n; i++) all.push(a[0], i ? a[-1] : 0, i ? at(a, -2) : 0, i ? a[2 ** 32] : 0, i ? a[0.5] : 0, i ? a[-0] : 0, i ? a[-3] = 1 : 0, i ? a[1e300] : 0);
  return all;
}
console.log(indices(floats, 2));
for (let i = 0; i < 2; i++) {
  bytes[0] = 300; put(bytes, 1, -1e21); put(bytes, 2, 0 / 0); singles[0] = 1e300; put(singles, 1, 0.1); put(bytes, -1, 1);
  console.log(bytes, singles, at(bytes, -1), 'abc'.charCodeAt(-1), 'abc'.charAt(2 ** 40), 'abc'.charCodeAt(1.5));
  console.log(divide(i, 0), divide(-i, -0), rest(i, 0), rest(-4, i + 1), rest(i, -0), divide(1, 3) * 3, i + 0.1 + 0.2, i * 1e308 * 10, 5e-324 / (i + 1));
  console.log(shift(-1, i), shift(i, 33), shift(2 ** 32 + 5, i - 1), shift(1e21, i), shift(-1, -1), ~i, i & 2 ** 53, i ^ -0.5);
  console.log(Math.imul(0xffffffff, i + 5), Math.imul(2 ** 31, 2), Math.max(i, 2 ** 53), Math.min(-0, i), Math.max(0 / 0, i), Math.abs(-(2 ** 31)), Math.round(-0.2 * i));
  console.log(i * -1, -i, 0 * (i - 1), (i - 1) % 1, 9007199254740991 + i + i, Math.ceil(i / -4), Math.pow(i, 1 / 0), Math.sqrt(-i), i === 0.5, i === 1e300);
}
function names(len, int, float64, nil, min, fn, r, c, index, fields, jsrt, math, exit1, x_1, e_0, _, func, init) {
  for (let argc = 0; argc < 2; argc++) try { len += Math.min(int, float64) + Math.abs(nil) + [min, fn][argc] + { r, c }.c + index; } finally { x_1 = e_0 + _; }
  return [len, fields, jsrt, math, exit1, x_1, func, init];
}
console.log(names(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18));
