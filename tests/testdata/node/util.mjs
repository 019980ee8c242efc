import { callbackify, isDeepStrictEqual as same, parseArgs, promisify, types } from 'node:util';

const cycle = () => { const o = {}; o.o = o; return o; };
console.log([[cycle(), cycle()], [[NaN], [NaN]], [[0], [-0]], [[,], [undefined]], [new Set([{}, 1]), new Set([1, {}])], [new Set([1]), new Set([2])],
  [new Map([[{}, 1], [2, [3]]]), new Map([[2, [3]], [{}, 1]])], [new Map([[1, 1]]), new Map([[1, 2]])], [new Date(1), new Date(2)], [{}, Object.create(null)],
  [Buffer.of(1), Buffer.of(1)], [new Error('a'), new Error('b')], [Object(1), Object(2)]].map(([a, b]) => +same(a, b)).join(''));

for (const value of [new Date(), /x/, Object(1n), async function* () {}, (function* () {})(), new Uint8Array(), new Proxy({}, {}), new Error(), new Map().keys()]) {
  console.log(Object.keys(types).filter((test) => types[test](value)).sort().join());
}

const options = { file: { type: 'string', short: 'f', multiple: true }, loud: { type: 'boolean', short: 'l' }, level: { type: 'string', default: '1' } };
console.log(parseArgs({ options, args: ['-lfa', '--file=b', 'p', '--no-loud', '--', '-l'], allowPositionals: true, allowNegative: true, tokens: true }));
for (const args of [['-x'], ['-f'], ['-f', '-l'], ['--loud=1'], ['p']]) {
  try { parseArgs({ options, args }); } catch (e) { console.log(e.code, e.message); }
}

const double = promisify(callbackify(async (n) => n ? n * 2 : Promise.reject(null)));
console.log(await double(4), await double(0).catch((e) => e.code));
