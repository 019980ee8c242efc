// Huge lengths and deep nesting throw errors that a program can catch, and leave it able to go on.
function attempt(name, action) {
  try {
    action();
    console.log(name, 'succeeded');
  } catch (error) {
    console.log(name, error.name);
  }
}

// Engines draw the line at different depths, so either a result or one of these errors will do.
function survive(name, action) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof RangeError || error instanceof SyntaxError)) throw error;
  }
  console.log(name, 'survived');
}

function nest(depth, innermost, wrap) {
  let value = innermost;
  for (let i = 0; i < depth; i++) value = wrap(value);
  return value;
}

const megabyte = 'x'.repeat(2 ** 20);
attempt('repeat', () => 'x'.repeat(2 ** 32));
attempt('repeat, wide', () => '€€'.repeat(2 ** 52));
attempt('padStart', () => 'x'.padStart(2 ** 32));
attempt('padEnd', () => 'x'.padEnd(2 ** 53 - 1, 'ab'));
attempt('doubling', () => nest(40, megabyte, (s) => s + s));
attempt('template', () => nest(40, megabyte, (s) => `${s}-${s}`));
attempt('concat', () => nest(40, megabyte, (s) => s.concat(s)));
attempt('join', () => new Array(2 ** 12).fill(megabyte).join(''));
attempt('join, separator', () => new Array(2 ** 32 - 1).join('ab'));
attempt('Array', () => new Array(2 ** 32));
attempt('length', () => { [].length = 2 ** 32; });
attempt('push', () => new Array(2 ** 32 - 1).push(1));
attempt('from', () => Array.from({ length: 2 ** 32 }));
attempt('toSorted', () => Array.prototype.toSorted.call({ length: 2 ** 32 }));
attempt('apply', () => Math.max.apply(null, { length: 2 ** 31 }));
attempt('ArrayBuffer', () => new ArrayBuffer(2 ** 53));
attempt('typed array', () => new Float64Array(2 ** 48));
attempt('BigInt shift', () => 1n << 2n ** 40n);
attempt('BigInt power', () => 3n ** 2n ** 40n);
attempt('asUintN', () => BigInt.asUintN(2 ** 40, -1n));
// V8 runs out of memory on this one, so its line in limits.txt is not from Node.
attempt('fill', () => new Array(2 ** 32 - 1).fill(0));

const depth = 100000;
const deepArray = nest(depth, [], (inner) => [inner]);
const loop = [];
loop.push(loop);
const deepProxy = nest(depth, function () {}, (inner) => new Proxy(inner, {}));
attempt('recursion', function recurse() { recurse(); });
attempt('flat', () => loop.flat(Infinity));
attempt('toJSON', () => JSON.stringify({ toJSON() { return [{ toJSON: this.toJSON }]; } }));
attempt('reviver', () => JSON.parse('[0, 0]', function (key) { if (key === '0') this[1] = [0, 0]; }));
attempt('getter', () => ({ get x() { return this.x; } }).x);
attempt('proxy as its own prototype', () => {
  const target = {}, proxy = new Proxy(target, {});
  Object.setPrototypeOf(target, proxy);
  return proxy.x;
});
survive('JSON.parse, arrays', () => JSON.parse('['.repeat(depth) + ']'.repeat(depth)));
survive('JSON.parse, objects', () => JSON.parse('{"a":'.repeat(depth) + 1 + '}'.repeat(depth), (_, value) => value));
survive('JSON.stringify', () => JSON.stringify(deepArray));
survive('flat, deep', () => deepArray.flat(Infinity));
survive('toString', () => String(deepArray));
for (const trap of ['get', 'set', 'has', 'deleteProperty', 'ownKeys', 'getOwnPropertyDescriptor', 'getPrototypeOf', 'isExtensible']) {
  survive('proxy ' + trap, () => Reflect[trap](deepProxy, 'x'));
}
survive('proxy apply', () => deepProxy());
survive('proxy construct', () => new deepProxy());
survive('proxy isArray', () => Array.isArray(deepProxy));
survive('generators', () => [...nest(depth, [], function* (inner) { yield* inner; })]);
survive('iterator helpers', () => nest(depth, [1].values(), (inner) => inner.drop(0)).next());
for (const [open, close, flags] of [['(', ')'], ['(?:', ')*'], ['(?=', ')'], ['(?<=', ')'], ['[', ']', 'v']]) {
  survive('pattern ' + open, () => new RegExp(open.repeat(depth) + 'a' + close.repeat(depth), flags).test('a'));
}
survive('backtracking', () => /^(?:a|(b))*$/.test('ab'.repeat(depth)));
for (const [open, close] of ['()', '[]', '{}', ['!', ''], ['x=>', ''], ['`${', '}`']]) {
  survive('eval ' + open, () => (0, eval)(open.repeat(depth) + 1 + close.repeat(depth)));
}
