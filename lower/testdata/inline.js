// A known callee is inlined, and the integers keep their ranges through it.
function mix(hash, n) {
  return (hash * 31 + n) | 0;
}
let hash = 0;
for (let i = 0; i < 1000; i++) hash = mix(hash, i);
exports.hash = hash;
