// Results of every size keep their values while later ones are calculated.
const results = [];
for (let bits = 0n; bits < 5200n; bits += 61n) {
  const a = (1n << bits) + bits, b = -(3n ** (bits / 3n)) - 1n;
  results.push(a + b, a - a, b - a, a * b, a / b, b / a, a % b, b % a, (a * b) % 7n, a & b, a | b, a ^ b, b >> 70n, b ** 2n, -a, ~b);
}
console.log(results.length, results.reduce((hash, n) => (hash * 31n + n) % (2n ** 127n - 1n)));
console.log(results.slice(32, 48).join(), results.filter((n) => !n).length);
