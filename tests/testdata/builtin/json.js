// JSON's predicted keys, chunked output, source text and error messages.
const attempt = (f) => { try { console.log(f()); } catch (e) { console.log(`${e.name}: ${e.message}`); } };
const again = (text) => JSON.stringify(JSON.parse(text));

console.log(again('[{"a":1,"b":2},{"a":1,"bc":2},{"a":1},{"a":1,"b":2,"a":3},{"\\u0061":1,"b":2},{"b":0,"2":1,"1":2},{"":{}}]'));
console.log(again('[{"€":1,"k\\"":2},{"€":1,"k\\"":2},{"__proto__":1},"\\ud800\\u00e9\\/\\b\\u001f😀"]'));
console.log(again('[0.1,123456789012345.6,9007199254740993,1e400,1E-7,-12.50]'), 1 / JSON.parse('-0'));
const table = JSON.stringify(Object.fromEntries(Array.from({ length: 300 }, (_, i) => ['k' + i, i])));
const long = JSON.stringify(Array.from({ length: 9000 }, (_, i) => (i % 4000 === 3999 ? '€' : 'é') + i));
console.log(again(table) === table, again(long) === long, long.length, JSON.parse('['.repeat(1e5) + ']'.repeat(1e5)).length);

const sources = [];
JSON.parse('{"a":1.0,"b":["\\u0041",2],"a":1.00,"0":null}', function (key, value, { source }) {
  if (value === 'A') this[1] = 3;
  sources.push(`${key}=${source}`);
  return value;
});
console.log(sources.join(), JSON.stringify({ big: JSON.rawJSON('12345678901234567890') }));

const changing = { a: { toJSON() { delete changing.b; changing.d = 4; return JSON.stringify([1]); } }, b: 2, get c() { return 3; } };
console.log(JSON.stringify(changing), JSON.stringify([, undefined, () => {}, Object(1), Object('s'), Object(false), NaN, -0]));
console.log(JSON.stringify({ b: [], 1: {}, a: [new Proxy([1], {})], c: 0 }, ['a', 1, 'b', 'a'], '→'));
console.log(JSON.stringify({ a: 1, b: [2] }, (key, value) => (typeof value === 'number' ? key : value)), JSON.stringify(Symbol()));

for (const text of ['', '{"a":1,}', '[1 2]', '\r\n\n {x', '"\\u12x"', '"\n"', '01', '1e', 'undefined', '[1,2,3,4,5,6,7,x,9,10,11,12,13]']) {
  attempt(() => JSON.parse(text));
}
const circle = { x: { y: [{ z: { w: {} } }] } };
circle.x.y[0].z.w.q = circle.x;
attempt(() => JSON.stringify(circle));
let deep = circle;
for (let i = 0; i < 50; i++) deep = [deep];
attempt(() => JSON.stringify(deep));
attempt(() => JSON.stringify(1n));
attempt(() => JSON.stringify({ toJSON() { return [{ toJSON: this.toJSON }]; } }));
