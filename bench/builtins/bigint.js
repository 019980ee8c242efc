// BigInt: word-sized hashing, modular powers, and numbers of many thousand digits.
let hash = 0xcbf29ce484222325n;
for (let i = 0; i < 500000; i++) hash = BigInt.asUintN(64, (hash ^ BigInt(i & 255)) * 0x100000001b3n);
hash &= 2n ** 64n - 1n; // QuickJS's asUintN(64) can be negative

const modulus = 2n ** 521n - 1n;
let residue = hash;
for (let i = 0; i < 200000; i++) residue = residue * residue % modulus + 1n;

let factorial = 1n;
for (let i = 2n; i <= 15000n; i++) factorial *= i;
const digits = (factorial * factorial).toString();
console.log(String(hash), String(residue % 1000003n), digits.length, BigInt(digits) / factorial === factorial);
