// A method named apply may be the program's own, and write to the arguments object.
const custom = { apply(_, args) { args[0] = 'written'; } };
function forwards(a) {
  custom.apply(this, arguments);
  return a;
}
console.log(forwards('passed'));

// Functions with large frames overflow too.
const names = Array.from({ length: 8 }, (_, i) => i);
function wide(n) {
  const a = [n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, names];
  const b = [n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, n, a];
  return wide(n + 1) + b.length;
}
try {
  wide(0);
} catch (error) {
  console.log(error.name, error.message);
}
