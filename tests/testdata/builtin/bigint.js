// Results of every size keep their values while later ones are calculated.
const results = [];
for (let bits = 0n; bits < 5200n; bits += 61n) {
  const a = (1n << bits) + bits, b = -(3n ** (bits / 3n)) - 1n;
  results.push(a + b, a - a, b - a, a * b, a / b, b / a, a % b, b % a, (a * b) % 7n, a & b, a | b, a ^ b, b >> 70n, b ** 2n, -a, ~b);
}
console.log(results.length, results.reduce((hash, n) => (hash * 31n + n) % (2n ** 127n - 1n)));
console.log(results.slice(32, 48).join(), results.filter((n) => !n).length);

// Operands and results on each side of a machine word.
const edges = [0n, 1n, -1n, 63n, 64n, 65n, 2n ** 32n, 2n ** 63n, 2n ** 64n - 1n, 2n ** 64n];
let hash = 0n;
for (const a of edges) {
  for (const b of edges) {
    for (const n of [a + b, a - b, a * b, b && a / b, b && a % b, a & b, a | b, a ^ b, a >> b, a << b % 67n]) hash = (hash * 31n + n) % (2n ** 127n - 1n);
  }
}
console.log(hash);

const digits = String(7n ** 12345n);
console.log([digits, '+' + digits, ` -000${digits}\n`].map((text) => BigInt(text) / 7n ** 12344n).join(), BigInt('-' + '0'.repeat(5000)));
for (const text of [digits + 'x' + digits, '--' + digits, digits + '_1', 'x' + digits]) {
  try { BigInt(text); } catch (error) { console.log(error.name); }
}
