// Errors: creating them, throwing them through few and many frames, and reading their stacks.
class ParseError extends Error {}

function descend(depth, Type) {
  if (depth === 0) throw new Type('failed');
  return descend(depth - 1, Type) + 1;
}

let checksum = 0;
for (const [depth, rounds] of [[1, 30000], [100, 3000]]) {
  for (let i = 0; i < rounds; i++) {
    try {
      descend(depth, i & 1 ? ParseError : TypeError);
    } catch (error) {
      checksum += i % 10 ? error.message.length : error.stack.includes('descend');
    }
  }
}
console.log(checksum);
