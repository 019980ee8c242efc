// Number, BigInt and Math: limits, signs of zero, and every bit of the transcendental functions.
const fails = (f) => { try { console.log('no error', f()); } catch (e) { console.log(String(e)); } };
console.log((1.005).toFixed(2), (1e21).toFixed(1), (123.456).toExponential(), (0).toPrecision(3), (255.5).toString(16), NaN.toPrecision(0));
console.log(...[1234567.891, -0, 1e21, -Infinity, 1.0005, -1e-7, 999.9996, -123456, 12345n].map((n) => n.toLocaleString('en-US')));
console.log(Number(2n ** 53n + 1n), Number(2n ** 53n + 3n), Number(2n ** 1024n), BigInt(-(2 ** 63)), BigInt(1e23), (-255n).toString(36));
for (const width of [0, 1, 63, 64, 65, 128]) {
  console.log([-1n, 2n ** 63n, -(2n ** 64n), 2n ** 127n + 5n].map((n) => `${BigInt.asIntN(width, n)}/${BigInt.asUintN(width, n)}`).join(' '));
}
fails(() => (1).toFixed(101));
fails(() => (1).toString(1));
fails(() => BigInt(1.5));
fails(() => BigInt.asUintN(2 ** 40, -1n));
console.log(Math.max(-0, 0), Math.min(0, -0), Math.max(), Math.min(5, 4, 3, '2', 6), Math.max(NaN, Infinity), Math.hypot(NaN, -Infinity), Math.sign(-0));
const float = new Float64Array(1), words = new Int32Array(float.buffer);
let seed = 1;
const random = () => (seed = Math.imul(seed, 1664525) + 1013904223 >>> 0) / 2 ** 32;
const sample = () => (random() + random() / 2 ** 32 - 0.4) * [1, 2, 40, 1500, 1e-9, 1e7, 1e18, 1e300][random() * 8 | 0];
for (const name of 'acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot log log10 log1p log2 sin sinh tan tanh'.split(' ')) {
  let hash = 0;
  for (let i = 0; i < 500; i++) {
    float[0] = Math[name](sample(), sample(), sample()) || 0;
    hash = Math.imul(hash, 31) + (words[0] ^ words[1]) | 0;
  }
  console.log(name, hash);
}
