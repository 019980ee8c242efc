const { StringDecoder } = require('node:string_decoder');
const attempt = (f) => { try { console.log(f()); } catch (e) { console.log(e.name, e.code, e.message); } };

for (const encoding of ['utf8', 'UCS-2', 'latin1', 'ascii', 'base64', 'base64url', 'hex']) {
  const text = Buffer.from('a€😀\xff?>').toString(encoding);
  console.log(JSON.stringify(text), Buffer.from(text, encoding), Buffer.byteLength(text, encoding));
}
console.log(Buffer.from('YW Jj\n-_8=YQ', 'base64'), Buffer.from('abzzcd', 'hex'), Buffer.from('abc', 'hex'), Buffer.from('\ud800'));
for (const bytes of ['e282', 'e28241', 'f09f98', 'eda080', 'c080', 'f4908080', 'efbfbd80', 'e0809f']) console.log(escape(Buffer.from(bytes, 'hex').toString()));

const memory = new ArrayBuffer(8), shared = Buffer.from(memory, 2, 4);
shared.subarray(1, -1).fill('ab');
console.log(new Uint8Array(memory), shared.byteOffset, shared.map((x) => x + 1), JSON.stringify(shared), Buffer.from(shared.toJSON()));
console.log(Buffer.concat([shared, new Uint8Array([1])], 7), Buffer.alloc(5, 'YWI=', 'base64'), Buffer.from([257, -1, '3']), Buffer.of(1, 2).swap16());
const text = Buffer.from('one two one');
console.log(text.indexOf('one', 1), text.lastIndexOf('one', -4), text.indexOf(111, -3), text.indexOf(''), text.includes('x'), text.lastIndexOf(''));
console.log(text.copy(text, 1, 0, 4), `${text}`, text.write('€€', 6), text, text.compare(shared), text.toString('latin1', -5, 3));

const numbers = Buffer.alloc(8);
for (const [kind, value, size] of [['Int16BE', -2], ['Uint32LE', 0xfffffffe], ['IntLE', -(2 ** 40), 6], ['FloatBE', 0.1], ['DoubleLE', -0], ['BigInt64BE', -5n]]) {
  console.log(numbers[`write${kind}`](value, 0, size), numbers, numbers[`read${kind}`](0, size));
}
for (const f of [() => numbers.readInt32LE(5), () => numbers.readInt8(0.5), () => Buffer.alloc(1).readInt16BE(), () => numbers.writeUInt8(256),
  () => numbers.writeIntBE(2 ** 47, 0, 6), () => numbers.writeBigUInt64LE(-1n), () => Buffer.from(1), () => Buffer.alloc(-1), () => Buffer.alloc('1'),
  () => text.toString('nope'), () => Buffer.concat([1]), () => Buffer.from(memory, 9), () => numbers.fill('zz', 'hex'),
  () => atob('a'), () => btoa('€'), () => atob(' Y Q= =') + btoa('\xff')]) attempt(f);

for (const encoding of ['utf8', 'base64']) {
  const decoder = new StringDecoder(encoding);
  console.log([...Buffer.from('a😀é')].map((byte) => decoder.write(Buffer.of(byte))), decoder.end());
}
const decoder = new TextDecoder(), bytes = new TextEncoder().encode('\ufeff€!');
console.log([decoder.decode(bytes.subarray(0, 4), { stream: true }), decoder.decode(bytes.subarray(4))], new TextEncoder().encodeInto('a😀b', new Uint8Array(4)));
attempt(() => new TextDecoder('utf-8', { fatal: true }).decode(bytes.subarray(1)));
