// Buffer, util.inspect, events and the event loop, on small and on large inputs.
const { EventEmitter } = require('node:events');
const { format, inspect } = require('node:util');

let sum = 0;

for (const [text, rounds] of [['short é text', 40000], ['a longer line of plain text. '.repeat(30000), 10]]) {
  for (let i = 0; i < rounds; i++) {
    const bytes = Buffer.from(text);
    sum += Buffer.from(bytes.toString('base64'), 'base64').toString().length + Buffer.concat([bytes, bytes.subarray(1)]).indexOf('text', 5);
    sum += Buffer.byteLength(text);
  }
}

const words = Buffer.alloc(1 << 16);
for (let i = 0; i < 1e6; i++) {
  words.writeUInt32LE(i, i & 0xfff0);
  sum += words.readUInt16BE(i & 0xfff0);
}

const row = (i) => ({ id: i, name: `row ${i}`, tags: new Set(['a', 'b']), scores: [i, i / 3, -i] });
for (let i = 0; i < 5000; i++) sum += inspect(row(i)).length + format('%s=%d', 'key', i, [i]).length;
sum += inspect(Array.from({ length: 5000 }, (_, i) => row(i)), { maxArrayLength: null }).length;

const emitter = new EventEmitter().on('tick', (n) => { sum += n & 1; });
for (let i = 0; i < 1e6; i++) emitter.emit('tick', i);

for (let i = 0; i < 100000; i++) {
  process.nextTick(() => sum++);
  setImmediate(() => sum++);
  clearTimeout(setTimeout(() => sum--, i));
}
process.on('exit', () => console.log(sum));
