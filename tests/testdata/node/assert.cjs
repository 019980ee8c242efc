const assert = require('node:assert');
const { isDeepStrictEqual } = require('node:util');
const show = (f) => { try { f(); console.log('passes'); } catch (e) { console.log(e.name, e.operator, e.generatedMessage, JSON.stringify(e.message)); } };
const raise = (v) => () => { throw v; };
const range = (n) => Array.from({ length: n }, (_, i) => i);
const cycle = () => { const o = { list: [] }; o.list.push(o); return o; };
class Point { x = 1; }

show(() => assert(1 > 2));
show(() => { assert.ok(range(0).includes(')'), undefined); });
show(() => assert.ok());
show(() => assert(0, 'mine'));
show(() => assert(0, new RangeError('own')));
show(() => assert.equal(1, 2, 'got %d', 1));
show(() => assert.fail());
show(() => assert['ok'](0));
show(() => assert.ok(0, 5));
show(() => assert.strictEqual(0, -0));
show(() => assert.throws(raise(new Error('a')), 'a'));
show(() => assert.equal(1));
for (const name of ['equal', 'notEqual', 'strictEqual', 'notStrictEqual', 'deepEqual', 'notDeepEqual', 'deepStrictEqual', 'notDeepStrictEqual']) {
  for (const [a, b] of [[1, '1'], [NaN, NaN], [{ a: [1] }, { a: [1] }], [[1, 2], [1, '3']]]) show(() => assert[name](a, b));
}
show(() => assert.strictEqual('the first text', 'the final text'));
show(() => assert.strictEqual('a\nb\nc', 'a\nx\nc'));
show(() => assert.strictEqual(1, 2, 'mine'));
show(() => assert.strictEqual({}, null));
show(() => assert.strict.deepEqual(range(30), range(30).with(7, -1).with(20, -2)));
show(() => assert.deepStrictEqual({ a: 1, b: 2 }, { a: 1 }));
show(() => assert.deepStrictEqual(new Error('a'), new Error('b')));
show(() => assert.partialDeepStrictEqual({ a: [1, 2, 3], b: new Set([1, {}]), c: 1 }, { a: [1, 3], b: new Set([{}]) }));
show(() => assert.partialDeepStrictEqual({ a: 1, b: 2 }, { a: 2 }));
show(() => assert.match('abc', /x/));
show(() => assert.doesNotMatch('abc', /b/));
show(() => assert.match(1, /x/));
show(() => assert.ifError(new Error('bad')));
show(() => assert.throws(() => {}, TypeError, 'mine'));
for (const expected of [TypeError, RangeError, /bad/, /good/, { message: /ba/ }, { message: 'x', name: 'TypeError' }, (e) => e.message, {}]) {
  show(() => assert.throws(raise(new TypeError('bad')), expected));
}
show(() => assert.throws(raise(1), { a: 1 }));
show(() => assert.doesNotThrow(raise(new Error('bad'))));
show(() => assert.doesNotThrow(raise(new Error('bad')), TypeError));
const made = new assert.AssertionError({ actual: 1, expected: 2, operator: '<' });
console.log(String(made), made.stack.split('\n')[0], made instanceof Error, Object.keys(made), require('assert/strict') === assert.strict);

const loosely = (a, b) => { try { assert.deepEqual(a, b); return true; } catch { return false; } };
console.log([
  [cycle(), cycle()], [new Point(), { x: 1 }], [0, -0], [[, 1], [undefined, 1]], [new Date(1), new Date(2)], [/a/g, /a/g], [[], {}],
  [new Set([1, { a: 1 }]), new Set([{ a: 1 }, '1'])], [new Map([[{}, 1], [2, {}]]), new Map([[2, {}], [{}, 1]])], [Object(1), Object(2)],
  [Buffer.from('a'), new Uint8Array([97])], [new Float64Array([0]), new Float64Array([-0])], [{ [Symbol.iterator]: 1 }, {}], [null, undefined],
  [new Error('a', { cause: 1 }), new Error('a')], [new WeakMap(), new WeakMap()], [Object.create(null), {}], [new Proxy([1], {}), [1]],
].map(([a, b]) => `${+isDeepStrictEqual(a, b)}${+loosely(a, b)}`).join(' '));

(async () => {
  for (const attempt of [
    () => assert.rejects(Promise.reject(new TypeError('bad')), TypeError), () => assert.rejects(async () => {}),
    () => assert.rejects(() => 1), () => assert.doesNotReject(Promise.reject(new Error('bad'))),
  ]) await attempt().then(() => console.log('passes'), (e) => console.log(e.code, e.message));
})();
